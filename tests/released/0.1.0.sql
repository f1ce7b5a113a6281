BEGIN TRANSACTION;
CREATE TABLE accounts (
	id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	name TEXT NOT NULL, 
	role TEXT NOT NULL, 
	pin TEXT, 
	guesses INTEGER NOT NULL, 
	guessed_at DATETIME, 
	CONSTRAINT pk_accounts PRIMARY KEY (id), 
	CONSTRAINT uq_accounts_key UNIQUE ("key")
);
INSERT INTO "accounts" VALUES(1,'maria','Maria','inspector',NULL,0,NULL);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE deliveries (
	event INTEGER NOT NULL, 
	message_id TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	due DATETIME, 
	CONSTRAINT pk_deliveries PRIMARY KEY (event)
);
CREATE TABLE finding_events (
	id INTEGER NOT NULL, 
	finding_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	run_id INTEGER, 
	value TEXT, 
	abnormal BOOLEAN, 
	text TEXT NOT NULL, 
	author INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	offset_min INTEGER NOT NULL, 
	CONSTRAINT pk_finding_events PRIMARY KEY (id), 
	CONSTRAINT fk_finding_events_author FOREIGN KEY(author) REFERENCES people (id), 
	CONSTRAINT fk_finding_events_finding_id FOREIGN KEY(finding_id) REFERENCES findings (id), 
	CONSTRAINT fk_finding_events_run_id FOREIGN KEY(run_id) REFERENCES runs (id)
);
INSERT INTO "finding_events" VALUES(1,1,'opened',1,'false',1,'no',1,'2026-12-01 07:00:00.000000',60);
INSERT INTO "finding_events" VALUES(2,1,'action taken',1,NULL,NULL,'parked it',1,'2026-12-01 07:00:00.000000',60);
CREATE TABLE findings (
	id INTEGER NOT NULL, 
	title TEXT NOT NULL, 
	asset TEXT, 
	step TEXT NOT NULL, 
	name TEXT NOT NULL, 
	unit TEXT NOT NULL, 
	critical BOOLEAN NOT NULL, 
	status TEXT NOT NULL, 
	open_key TEXT, 
	at DATETIME NOT NULL, 
	offset_min INTEGER NOT NULL, 
	CONSTRAINT pk_findings PRIMARY KEY (id), 
	CONSTRAINT uq_findings_open_key UNIQUE (open_key)
);
INSERT INTO "findings" VALUES(1,'Truck check','truck 1','brake','brake','',1,'open','["Truck check","truck 1","brake"]','2026-12-01 07:00:00.000000',60);
CREATE TABLE notes (
	id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	step TEXT, 
	text TEXT NOT NULL, 
	author INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	offset_min INTEGER NOT NULL, 
	CONSTRAINT pk_notes PRIMARY KEY (id), 
	CONSTRAINT fk_notes_author FOREIGN KEY(author) REFERENCES people (id), 
	CONSTRAINT fk_notes_run_id FOREIGN KEY(run_id) REFERENCES runs (id)
);
INSERT INTO "notes" VALUES(1,1,NULL,'seat is torn',1,'2026-12-01 07:00:00.000000',60);
CREATE TABLE people (
	id INTEGER NOT NULL, 
	"key" TEXT NOT NULL, 
	name TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	profile TEXT NOT NULL, 
	dialog TEXT NOT NULL, 
	run_id INTEGER, 
	CONSTRAINT pk_people PRIMARY KEY (id), 
	CONSTRAINT uq_people_key UNIQUE ("key")
);
INSERT INTO "people" VALUES(1,'maria','Maria',9,'{"expertise":{"Truck check":{"skills":{"hours":{"known":0.9,"seen_at":1796108400.0,"detail":"brief","prior":0.5,"found":true,"unaided":1},"brake":{"known":0.946,"seen_at":1796108400.0,"detail":"brief","prior":0.6666666666666666,"found":true,"unaided":1},"battery":{"known":0.962,"seen_at":1796108400.0,"detail":"brief","prior":0.7435897435897436,"found":true,"unaided":1}},"pool_for":2.71,"pool_against":0.0,"pool_detail":"brief","seen_at":1796108400.0,"lapses":0.0}},"pace":{"turns":8.64,"repeats":0.0},"vocabulary":{},"mood":{},"recovery":{}}','{"last_heard":1796108400.0,"repair":{},"summarised":20,"turns":9,"heard":"yes","said":"Goodbye.","repeatable":{"prompt":["Goodbye."]},"channel":"d014ccb6cb72"}',1);
INSERT INTO "people" VALUES(2,'omar','Omar',6,'{"expertise":{"Truck check":{"skills":{"hours":{"known":0.9,"seen_at":1796108400.0,"detail":"brief","prior":0.5,"found":true,"unaided":1},"brake":{"known":0.946,"seen_at":1796108400.0,"detail":"brief","prior":0.6666666666666666,"found":true,"unaided":1}},"pool_for":1.9,"pool_against":0.0,"seen_at":1796108400.0,"lapses":0.0}},"pace":{"turns":5.85,"repeats":0.0},"vocabulary":{},"mood":{},"recovery":{},"pins":{"wpm":150}}','{"awaiting":"confirmation","visit":{"step":"battery","detail":"plain","introduced":true},"pending":[{"answer":{"step":"battery","value":15,"term":"","corrects":false,"doubtful":false,"converted_from":"","under":false},"concern":"abnormal","heard":"15"}],"last_heard":1796108400.0,"repair":{"turns_left":{"too_fast":1}},"turns":6,"heard":"15","said":"15 percent is below the normal range. Is that right?","repeatable":{"prompt":["15 percent is below the normal range. Is that right?"]},"channel":"d014ccb6cb72"}',2);
INSERT INTO "people" VALUES(3,'rose','Rose',2,'{"expertise":{"Bus times":{"skills":{"from":{"known":0.9,"seen_at":1796108400.0,"detail":"brief","prior":0.5,"found":true,"unaided":1}},"pool_for":1.0,"pool_against":0.0,"seen_at":1796108400.0,"lapses":0.0}},"pace":{"turns":1.99,"repeats":0.0},"vocabulary":{},"mood":{},"recovery":{}}','{"awaiting":"service","last_heard":1796108400.0,"repair":{},"turns":2,"heard":"from Main and Third","said":"From Main Street and 3rd Avenue. Where are you going?","repeatable":{"statements":["From Main Street and 3rd Avenue."],"prompt":["Where are you going?"]},"channel":"service:bus","errand":{"service":"service:bus","title":"Bus times","purpose":"help","id":"bd358d94dd3343c796123e3d9035cc4d","state":{"feed":"239bbb8e3706919740dfa18e496559f1","ends":{"from":"Main Street and 3rd Avenue"},"when":{},"doubts":[],"asking":"to","latest":["from"]},"question":{"wordings":["Where are you going?","Which stop do you want to get to?","What is the stop where your trip ends?"],"step":"to","brief":"To?","help":"Say a stop''s name or two cross streets, such as Transit Center.","phrases":["Transit Center","Alder Falls Hospital","Public Library","Main Street and 3rd Avenue","Main Street and 5th Avenue","Riverside Mall","Senior Center","Forbes Avenue and Murray Avenue","Forbes Avenue and Shady Avenue","Market Square","University","Train Station","County Airport"]},"values":{"from":"Main St & 3rd Ave"},"facts":["From Main Street and 3rd Avenue."],"state_before":{"feed":"239bbb8e3706919740dfa18e496559f1","when":{},"asking":"from"},"told":1}}',NULL);
CREATE TABLE readings (
	id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	step TEXT NOT NULL, 
	value TEXT NOT NULL, 
	status TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	heard TEXT NOT NULL, 
	author INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	offset_min INTEGER NOT NULL, 
	CONSTRAINT pk_readings PRIMARY KEY (id), 
	CONSTRAINT fk_readings_author FOREIGN KEY(author) REFERENCES people (id), 
	CONSTRAINT fk_readings_run_id FOREIGN KEY(run_id) REFERENCES runs (id)
);
INSERT INTO "readings" VALUES(1,1,'hours','1200','normal','','1200',1,'2026-12-01 07:00:00.000000',60);
INSERT INTO "readings" VALUES(2,1,'hours','1210','normal','','no, 1210',1,'2026-12-01 07:00:00.000000',60);
INSERT INTO "readings" VALUES(3,1,'brake','false','abnormal','','no',1,'2026-12-01 07:00:00.000000',60);
INSERT INTO "readings" VALUES(4,1,'battery','80','normal','','80',1,'2026-12-01 07:00:00.000000',60);
INSERT INTO "readings" VALUES(5,2,'hours','950','normal','','950',2,'2026-12-01 07:00:00.000000',60);
INSERT INTO "readings" VALUES(6,2,'brake','true','normal','','yes',2,'2026-12-01 07:00:00.000000',60);
CREATE TABLE replies (
	person INTEGER NOT NULL, 
	place INTEGER NOT NULL, 
	turn INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	content TEXT NOT NULL, 
	CONSTRAINT pk_replies PRIMARY KEY (person, place), 
	CONSTRAINT fk_replies_person FOREIGN KEY(person) REFERENCES people (id), 
	CONSTRAINT fk_replies_turn FOREIGN KEY(turn) REFERENCES turns (id) ON DELETE CASCADE
);
CREATE TABLE run_events (
	id INTEGER NOT NULL, 
	run_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	step TEXT, 
	text TEXT NOT NULL, 
	author INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	offset_min INTEGER NOT NULL, 
	CONSTRAINT pk_run_events PRIMARY KEY (id), 
	CONSTRAINT fk_run_events_author FOREIGN KEY(author) REFERENCES people (id), 
	CONSTRAINT fk_run_events_run_id FOREIGN KEY(run_id) REFERENCES runs (id)
);
INSERT INTO "run_events" VALUES(1,1,'signed off',NULL,'That''s truck 1 done. Truck 1 has failed. Abnormal: brake not OK.',1,'2026-12-01 07:00:00.000000',60);
CREATE TABLE runs (
	id INTEGER NOT NULL, 
	title TEXT NOT NULL, 
	version TEXT NOT NULL, 
	asset TEXT, 
	began_by INTEGER NOT NULL, 
	held_by INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	progress TEXT NOT NULL, 
	revision INTEGER NOT NULL, 
	begun BOOLEAN NOT NULL, 
	down BOOLEAN NOT NULL, 
	expires DATETIME, 
	ended DATETIME, 
	at DATETIME NOT NULL, 
	offset_min INTEGER NOT NULL, 
	CONSTRAINT pk_runs PRIMARY KEY (id), 
	CONSTRAINT fk_runs_began_by FOREIGN KEY(began_by) REFERENCES people (id), 
	CONSTRAINT fk_runs_held_by FOREIGN KEY(held_by) REFERENCES people (id), 
	CONSTRAINT fk_runs_version FOREIGN KEY(version) REFERENCES versions (id)
);
INSERT INTO "runs" VALUES(1,'Truck check','d014ccb6cb72','truck 1',1,1,'complete','{"title":"Truck check","version":"d014ccb6cb72","id":1,"revision":7,"asset":"truck 1","status":"complete","has_begun":true,"step":"battery","values":{"hours":1210,"brake":false,"battery":80},"changes":[{"step":"hours","before":null,"withdrew":{},"closed":[]},{"step":"hours","before":1200,"withdrew":{},"closed":[]},{"step":"brake","before":null,"withdrew":{},"closed":[]},{"step":"battery","before":null,"withdrew":{},"closed":[]}]}',8,1,0,NULL,'2026-12-01 07:00:00.000000','2026-12-01 07:00:00.000000',60);
INSERT INTO "runs" VALUES(2,'Truck check','d014ccb6cb72','truck 2',2,2,'open','{"title":"Truck check","version":"d014ccb6cb72","id":2,"revision":4,"asset":"truck 2","has_begun":true,"step":"battery","values":{"hours":950,"brake":true},"changes":[{"step":"hours","before":null,"withdrew":{},"closed":[]},{"step":"brake","before":null,"withdrew":{},"closed":[]}],"with_findings":[]}',5,1,0,NULL,NULL,'2026-12-01 07:00:00.000000',60);
CREATE TABLE thumbs (
	turn INTEGER NOT NULL, 
	about TEXT NOT NULL, 
	up BOOLEAN NOT NULL, 
	CONSTRAINT pk_thumbs PRIMARY KEY (turn, about), 
	CONSTRAINT fk_thumbs_turn FOREIGN KEY(turn) REFERENCES turns (id) ON DELETE CASCADE
);
CREATE TABLE tokens (
	hash TEXT NOT NULL, 
	account INTEGER NOT NULL, 
	role TEXT NOT NULL, 
	parent TEXT, 
	expires DATETIME, 
	CONSTRAINT pk_tokens PRIMARY KEY (hash), 
	CONSTRAINT fk_tokens_account FOREIGN KEY(account) REFERENCES accounts (id), 
	CONSTRAINT fk_tokens_parent FOREIGN KEY(parent) REFERENCES tokens (hash) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('884edfa364ad5281dabc7e2959b4b5d1696b8940a157cca3c638ced062d5b35a',1,'inspector',NULL,NULL);
CREATE TABLE turns (
	id INTEGER NOT NULL, 
	message_id TEXT NOT NULL, 
	person INTEGER NOT NULL, 
	run_id INTEGER, 
	heard TEXT NOT NULL, 
	confidence FLOAT, 
	delay_s FLOAT, 
	nuf FLOAT, 
	nuf_cause TEXT, 
	label INTEGER, 
	helped BOOLEAN, 
	said TEXT NOT NULL, 
	act TEXT NOT NULL, 
	step TEXT, 
	detail TEXT NOT NULL, 
	reaction TEXT, 
	service TEXT, 
	adapting BOOLEAN, 
	took_ms FLOAT, 
	would_return BOOLEAN, 
	at DATETIME NOT NULL, 
	offset_min INTEGER NOT NULL, 
	CONSTRAINT pk_turns PRIMARY KEY (id), 
	CONSTRAINT fk_turns_person FOREIGN KEY(person) REFERENCES people (id), 
	CONSTRAINT fk_turns_run_id FOREIGN KEY(run_id) REFERENCES runs (id), 
	CONSTRAINT uq_turns_message_id UNIQUE (message_id)
);
INSERT INTO "turns" VALUES(1,'4b4e220f7f4549f2bd7ae84c6d568dd0',1,1,'hello',NULL,NULL,NULL,NULL,NULL,NULL,'Hello, Maria. Let''s start the truck check. Which truck?','question',NULL,'plain',NULL,NULL,1,1.76614787000289652496e+02,NULL,'2026-12-01 07:00:00.000000',60);
INSERT INTO "turns" VALUES(2,'48a2bde032464f79a5c3757efb061970',1,1,'truck 1',NULL,NULL,4.594,NULL,NULL,NULL,'Truck 1. Say "help" whenever you want directions. Tell me the hour meter reading.','ask','hours','plain','progress',NULL,1,464.158367998607,NULL,'2026-12-01 07:00:00.000000',60);
INSERT INTO "turns" VALUES(3,'23821eeabd094ec1ac3e11f229639710',1,1,'1200',NULL,NULL,4.6,NULL,NULL,NULL,'1200. Is the brake OK?','ask','brake','plain','progress',NULL,1,4.44746360008139163255e+01,NULL,'2026-12-01 07:00:00.000000',60);
INSERT INTO "turns" VALUES(4,'2f8db49ab5cc4801bbdf999a0c0208bd',1,1,'no, 1210',NULL,NULL,1.005,'misheard',NULL,NULL,'Hour meter 1210. Is the brake OK?','ask','brake','plain','corrected',NULL,1,1.87136909989931154996e+01,NULL,'2026-12-01 07:00:00.000000',60);
INSERT INTO "turns" VALUES(5,'91029c73ef1440e6a7cf33d22742c3fc',1,1,'no',NULL,NULL,4.6,NULL,NULL,NULL,'Brake not OK. I''ve flagged that as abnormal. Park it. That''s critical, so I''ve marked truck 1 as failed. What have you done about it?','question',NULL,'plain','progress',NULL,1,2.13299870010814629495e+01,NULL,'2026-12-01 07:00:00.000000',60);
INSERT INTO "turns" VALUES(6,'656cbb97b994429490e008140655bd57',1,1,'parked it',NULL,NULL,4.582,NULL,NULL,NULL,'I''ve added that to the finding. What''s the battery, in percent?','ask','battery','plain','progress',NULL,1,2.36939503000030526891e+02,NULL,'2026-12-01 07:00:00.000000',60);
INSERT INTO "turns" VALUES(7,'da429aaa294d49e98468a1e5a5352416',1,1,'add a note: seat is torn',NULL,NULL,4.0,NULL,NULL,NULL,'I''ve added that note. What''s the battery, in percent?','ask','battery','plain','moved_on',NULL,1,1.89976830006344243884e+01,NULL,'2026-12-01 07:00:00.000000',60);
INSERT INTO "turns" VALUES(8,'6fd3723e22ca4259ac97bc8fcba7aef9',1,1,'80',NULL,NULL,4.6,NULL,NULL,NULL,'80 percent. That''s truck 1 done. Truck 1 has failed. Abnormal: brake not OK. Have I helped you?','question',NULL,'brief','progress',NULL,1,2.01852499994856771081e+01,NULL,'2026-12-01 07:00:00.000000',60);
INSERT INTO "turns" VALUES(9,'d476c47cde65406fbabc886fc10360d2',1,1,'yes',NULL,NULL,5.0,NULL,NULL,1,'Goodbye.','done',NULL,'brief','pleased',NULL,1,1.21958390009240247309e+01,NULL,'2026-12-01 07:00:00.000000',60);
INSERT INTO "turns" VALUES(10,'bae0972b63c340c1af9353d6294cd21e',2,2,'hello',NULL,NULL,NULL,NULL,NULL,NULL,'Hello, Omar. Let''s start the truck check. Which truck?','question',NULL,'plain',NULL,NULL,1,2.32323229975008871406e+01,NULL,'2026-12-01 07:00:00.000000',60);
INSERT INTO "turns" VALUES(11,'d5e479bfac864c3da73d7bef00ad6815',2,2,'truck 2',NULL,NULL,4.594,NULL,NULL,NULL,'Truck 2. Say "help" whenever you want directions. What do you have for the hour meter reading?','ask','hours','plain','progress',NULL,1,2.93417690008936915546e+01,NULL,'2026-12-01 07:00:00.000000',60);
INSERT INTO "turns" VALUES(12,'104a2eb676da43caab7c93af4d2d177d',2,2,'slower',NULL,NULL,1.183,'too_fast',NULL,NULL,'I''ll slow down. Truck 2. What do you have for the hour meter reading?','ask','hours','plain','moved_on',NULL,1,1.85599520009418483823e+01,NULL,'2026-12-01 07:00:00.000000',60);
INSERT INTO "turns" VALUES(13,'63d30151b6e94e52913ec76b9f702f63',2,2,'950',NULL,NULL,4.6,NULL,NULL,NULL,'950. Is the brake OK?','ask','brake','plain','progress',NULL,1,1.20681589978630654513e+01,NULL,'2026-12-01 07:00:00.000000',60);
INSERT INTO "turns" VALUES(14,'f480e0eaf1f54fee8c52d2ceb881c0c2',2,2,'yes',NULL,NULL,4.6,NULL,NULL,NULL,'Brake OK. What''s the battery, in percent?','ask','battery','plain','progress',NULL,1,1.32950900006107985973e+01,NULL,'2026-12-01 07:00:00.000000',60);
INSERT INTO "turns" VALUES(15,'e9fda0ec877040f8a3634832dcc0637e',2,2,'15',NULL,NULL,4.6,NULL,NULL,NULL,'15 percent is below the normal range. Is that right?','confirm','battery','plain','progress',NULL,1,1.2270368999452330172e+01,NULL,'2026-12-01 07:00:00.000000',60);
INSERT INTO "turns" VALUES(16,'20a6c9dcf0ff4d82b35c1d478481d144',3,NULL,'hello',NULL,NULL,NULL,NULL,NULL,NULL,'Hello, Rose. Where are you leaving from?','ask','from','plain',NULL,'Bus times',1,1.31799940027121920138e+01,NULL,'2026-12-01 07:00:00.000000',60);
INSERT INTO "turns" VALUES(17,'2e1848e0c7524e069a68b9dc98e86c16',3,NULL,'from Main and Third',NULL,NULL,4.525,NULL,NULL,NULL,'From Main Street and 3rd Avenue. Where are you going?','ask','to','plain','progress','Bus times',1,3.30359260005934629589e+01,NULL,'2026-12-01 07:00:00.000000',60);
CREATE TABLE versions (
	id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	content TEXT NOT NULL, 
	CONSTRAINT pk_versions PRIMARY KEY (id)
);
INSERT INTO "versions" VALUES('d014ccb6cb72','checklist','{"title":"Truck check","steps":[{"id":"hours","name":"hour meter","type":"number","rising":true},{"id":"brake","name":"brake","normal":true,"critical":true,"if_abnormal":"Park it."},{"id":"battery","name":"battery","type":"number","unit":"%","normal":{"low":20,"high":100}}],"assets":["truck 1","truck 2"],"every":"day"}');
INSERT INTO "versions" VALUES('763b62b4e103','checklist','{"title":"Boiler room round","steps":[{"id":"steam_pressure","name":"steam pressure","type":"number","jargon":["header pressure","PI-101"],"unit":"psi","possible":{"low":0,"high":200},"normal":{"low":80,"high":125},"where":"It''s the upper right gauge, in the green frame.","how":["Hold the button under it for five seconds."],"why":"Too little starves the plant of steam, and too much lifts the safety valve.","warning":"The pipe beside it is hot.","if_abnormal":"Call the shift lead before you go on."},{"id":"stack_temperature","name":"stack temperature","type":"number","jargon":["stack temp","flue temperature","TI-102"],"unit":"°F","possible":{"low":50,"high":1000},"normal":{"low":300,"high":450},"where":"It''s the round dial on the flue, at the back of the boiler.","how":["Stand square to the dial.","Wait for the needle to settle."],"why":"Soot or scale on the tubes sends heat up the stack and wastes fuel.","if_abnormal":"Tell the shift lead, so the burner and the tubes get checked."},{"id":"oil_level","name":"oil level","type":"choice","jargon":["lube oil"],"choices":["low","normal","high"],"normal":["normal"],"where":"It''s the small sight glass on the side of the air compressor.","how":["Wipe the glass clean.","Compare the oil with the two marks."],"why":"The compressor feeds the burner, and it can seize without oil.","if_abnormal":"Ask maintenance to correct the oil level this shift."},{"id":"leaks","name":"leaks","normal":false,"ask":"Any leaks?","where":"Look at the valves, the pipe joints and the floor under the boiler.","how":["Walk once around the boiler.","Look and listen for steam, water and fuel."],"why":"A small leak cuts its way into a big one.","warning":"Never feel for a steam leak with your hand.","if_abnormal":"Keep clear of the leak, and tell the shift lead."},{"id":"leak_place","name":"leak location","type":"text","when":{"type":"compare","step":"leaks","relation":"is","value":true},"ask":"Where is the leak?","why":"Maintenance needs to find it without you."},{"id":"water_level","name":"water level","type":"choice","jargon":["gauge glass","drum level"],"choices":["low","normal","high"],"normal":["normal"],"required":true,"where":"It''s the tall glass tube on the left side of the boiler.","how":["Shine your light behind the glass.","Compare the water line with the two marks."],"why":"Tubes that run dry overheat and can burst.","if_abnormal":"Call the shift lead now. If the glass is empty, shut off the burner and do not add water."},{"id":"feedwater_temperature","name":"feedwater temperature","type":"number","jargon":["feed temp","TI-103"],"unit":"°F","possible":{"low":32,"high":300},"normal":{"low":180,"high":230},"where":"It''s the thermometer on the feed tank, just above the outlet pipe.","how":["Read it at eye level."],"why":"Cold feedwater carries oxygen, which pits the tubes.","if_abnormal":"Ask maintenance to check the feed tank heater."},{"id":"gas_pressure","name":"gas pressure","type":"number","jargon":["manifold pressure","PI-104"],"unit":"inches of water","possible":{"low":0,"high":60},"normal":{"low":7,"high":14},"where":"It''s the small gauge on the yellow pipe, beside the burner.","how":["Wait until the burner is firing."],"why":"The burner needs a steady supply to burn cleanly.","warning":"If you smell gas, touch no switches, leave the room and raise the alarm.","if_abnormal":"Call the shift lead, and leave the regulator alone."},{"id":"flame_color","name":"flame color","type":"choice","jargon":["flame"],"choices":["blue","yellow","orange"],"normal":["blue"],"where":"Use the sight port in the rear door.","how":["Watch the flame for a few seconds."],"why":"The color shows whether the burner gets enough air.","warning":"Wear your safety glasses, and keep your face back from the port.","if_abnormal":"Call the shift lead. A badly burning flame can make carbon monoxide."},{"id":"conductivity","name":"conductivity","type":"number","jargon":["AI-105"],"unit":"µS/cm","possible":{"low":0,"high":10000},"normal":{"low":1500,"high":3500},"where":"It''s the display on the gray box, next to the sample cooler.","how":["Press any key to light the display.","Wait for the number to hold still."],"why":"It shows how much mineral has built up in the boiler water.","if_abnormal":"Tell the shift lead, so the blowdown gets adjusted."},{"id":"makeup_meter","name":"makeup meter","type":"number","jargon":["water meter","FQ-106"],"unit":"gallons","possible":{"low":0},"rising":true,"where":"It''s the brass meter on the cold water line, after the softener.","how":["Lift the cover.","Read all the digits from left to right."],"why":"A jump in water use points to a hidden leak."},{"id":"air_vents","name":"air vents clear","jargon":["louvers"],"normal":true,"ask":"Are the air vents clear?","where":"They''re in the outside wall, one high and one low.","how":["Look for anything that covers them or leans against them."],"why":"A burner that is short of air makes carbon monoxide.","if_abnormal":"Clear the vents now if you safely can, and tell the shift lead."}]}');
INSERT INTO "versions" VALUES('524a3ac7f2a0','checklist','{"title":"Forklift pre-shift check","steps":[{"id":"hour_meter","name":"hour meter","type":"number","jargon":["engine hours"],"section":"Walk around","unit":"hours","possible":{"low":0,"high":99999},"rising":true,"where":"It''s on the dash, to the right of the steering wheel.","how":["Turn the key one click, without starting the engine."],"why":"Servicing is planned by the hours run."},{"id":"tires","name":"tire condition","type":"choice","jargon":["tires","tyres"],"section":"Walk around","choices":["good","worn","damaged"],"normal":["good"],"where":"Check every wheel, front and back.","how":["Look for cuts and missing chunks.","Compare the rubber with the wear line."],"why":"A bad tire can tip a loaded truck.","if_abnormal":"Show the tire to your supervisor before you drive."},{"id":"fork_damage","name":"fork damage","section":"Walk around","normal":false,"ask":"Any damage to the forks?","where":"Look hardest at the heel, where each fork bends.","how":["Look along each fork for cracks and bends.","Check that the tips are level with each other."],"why":"A cracked fork can snap under a load.","warning":"Never stand or reach under raised forks.","if_abnormal":"Tag the truck out, and tell your supervisor."},{"id":"leaks","name":"leaks","section":"Walk around","normal":false,"ask":"Any leaks?","where":"Look under the truck, and along the hoses on the mast.","how":["Look for drips and wet patches.","Sniff for gas near the propane tank."],"why":"A leak can drop a load or start a fire.","warning":"Keep your hands off the hoses. Oil under pressure can pierce skin.","if_abnormal":"Do not start the truck. Tag it out, tell your supervisor, and end the check here."},{"id":"leak_place","name":"leak location","type":"text","section":"Walk around","when":{"type":"compare","step":"leaks","relation":"is","value":true},"ask":"Where is the leak?","why":"The mechanic needs to find it without you."},{"id":"oil_level","name":"oil level","type":"choice","jargon":["engine oil","dipstick"],"section":"Walk around","choices":["low","normal","high"],"normal":["normal"],"where":"The dipstick is under the seat, with a yellow handle.","how":["Pull the dipstick out and wipe it.","Push it all the way in, then pull it out again.","Compare the oil with the two marks."],"why":"The wrong amount of oil wears the engine out.","warning":"The engine may still be hot from the last shift.","if_abnormal":"Have the oil level corrected before you drive."},{"id":"seat_belt","name":"seat belt working","jargon":["seat belt"],"section":"Walk around","normal":true,"ask":"Does the seat belt work?","how":["Pull the belt all the way out and look for fraying.","Buckle it and give it a sharp tug."],"why":"It holds you inside the frame if the truck tips.","if_abnormal":"Tag the truck out, and tell your supervisor."},{"id":"fuel_level","name":"fuel level","type":"number","jargon":["propane"],"section":"In the seat","unit":"%","possible":{"low":0,"high":100},"normal":{"low":25},"where":"It''s the small dial on the end of the propane tank.","why":"A truck that runs dry can stall with its load in the air.","if_abnormal":"Change the tank before you start work."},{"id":"horn","name":"horn working","jargon":["horn"],"section":"In the seat","normal":true,"ask":"Does the horn work?","where":"It''s in the middle of the steering wheel.","how":["Give it one short press."],"why":"It warns people at corners and doorways.","if_abnormal":"Tag the truck out, and tell your supervisor."},{"id":"lights","name":"lights working","jargon":["lights"],"section":"In the seat","normal":true,"ask":"Do all the lights work?","where":"The switch is on the left of the steering column.","how":["Switch the lights on.","Look at the front lights, the rear lights and the beacon."],"why":"People need to see you coming.","if_abnormal":"Tell your supervisor before you drive."},{"id":"mast","name":"mast moving smoothly","jargon":["mast"],"section":"In the seat","normal":true,"ask":"Does the mast move smoothly?","where":"Use the levers to the right of the seat.","how":["Raise the forks to the top, then lower them.","Tilt the mast forward and back."],"why":"Jerking can mean a worn chain or air in the hydraulics.","warning":"Look overhead first, and keep your hands out of the mast.","if_abnormal":"Lower the forks, tag the truck out, and tell your supervisor."},{"id":"brakes","name":"brakes working","jargon":["brakes"],"section":"In the seat","normal":true,"required":true,"ask":"Do both brakes hold?","how":["Drive forward slowly, and press the brake pedal.","Set the parking brake, and try to creep forward."],"why":"A forklift weighs more than two cars.","warning":"Make sure that nobody is in front of the truck.","if_abnormal":"Park where you are, take the key, and tell your supervisor."}]}');
INSERT INTO "versions" VALUES('00c78d43243d','checklist','{"title":"Morning check-in","steps":[{"id":"medicines","name":"morning medicines","jargon":["medicines","medicine","medication","pills","tablets","meds"],"normal":true,"ask":"Have you taken your morning medicines?","why":"Your carer likes to know each day.","if_abnormal":"Please tell your carer about that today."},{"id":"sleep","name":"good night''s sleep","jargon":["sleep","slept well"],"ask":"Did you sleep well?"},{"id":"systolic","name":"top number","type":"number","jargon":["blood pressure","systolic"],"unit":"mmHg","possible":{"low":50,"high":280},"normal":{"low":90,"high":150},"ask":"What''s your blood pressure?","how":["Put the cuff on your upper arm, and rest that arm on the table.","Press start, and wait for the numbers."],"if_abnormal":"Please call your carer and read them those numbers."},{"id":"diastolic","name":"bottom number","type":"number","jargon":["diastolic"],"unit":"mmHg","possible":{"low":30,"high":180},"normal":{"low":55,"high":95},"when":{"type":"compare","step":"systolic","relation":">","value":0},"ask":"And the bottom number?","where":"It''s the smaller number, under the first.","if_abnormal":"Please call your carer and read them those numbers."},{"id":"pain","name":"pain","normal":false,"ask":"Are you in any pain?","if_abnormal":"Please tell your carer about the pain today."},{"id":"pain_place","name":"place that hurts","type":"text","when":{"type":"compare","step":"pain","relation":"is","value":true},"ask":"Where does it hurt?"}],"every":"day","valid_for_s":43200,"emergency_phrases":["short of breath","I feel faint","I took too many","I took an overdose"],"ask_action":false}');
CREATE TABLE wordings (
	template TEXT NOT NULL, 
	trials INTEGER NOT NULL, 
	reward FLOAT NOT NULL, 
	CONSTRAINT pk_wordings PRIMARY KEY (template)
);
INSERT INTO "wordings" VALUES('Tell me {step}.',1,8.99999999999999911182e-01);
INSERT INTO "wordings" VALUES('{what_is} {step}, in {unit}?',3,2.55);
CREATE INDEX ix_runs_held_by ON runs (held_by, status);
CREATE INDEX ix_runs_title ON runs (title, id);
CREATE INDEX ix_runs_status ON runs (status, title);
CREATE INDEX ix_notes_run_id ON notes (run_id);
CREATE INDEX ix_readings_run_id ON readings (run_id);
CREATE INDEX ix_turns_person ON turns (person);
CREATE INDEX ix_turns_run_id ON turns (run_id);
CREATE INDEX ix_run_events_run_id ON run_events (run_id);
CREATE INDEX ix_findings_status ON findings (status);
CREATE INDEX ix_finding_events_finding_id ON finding_events (finding_id);
CREATE INDEX ix_finding_events_run_id ON finding_events (run_id);
CREATE INDEX ix_tokens_account ON tokens (account);
CREATE INDEX ix_tokens_parent ON tokens (parent);
CREATE INDEX ix_replies_turn ON replies (turn);
CREATE INDEX ix_deliveries_due ON deliveries (due);
COMMIT;
