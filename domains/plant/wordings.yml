# Templates, as in domains/commands/phrases.yml, and lists of words.

rules:
  kind_of_asset: (ones|one|assets|units|machines|trucks|forklifts|vehicles|{any})
  round: (round|rounds|run|check|checks|checklist|inspection|list|one|truck|job)
  today: "[today|tonight|[right] now|yet|still|here|[for|on] (today|this (shift|week|month|morning))]"
  still_to_do: (left [to (do|check|inspect|go)]|remaining|outstanding|[still] (to do|to be done|not done))
  gauge: (gauge|gage|dial|meter|display|needle|pointer|reading)

# Each is a whole clause.
requests:
  next_asset: |
    [(do|start|check|inspect|go to|go on to|move [on] to|moving on to|on to|onto|give me|which is|what is)] [the] next (asset|unit|machine|vehicle|{any}) [up]
    [do|start|check] another (asset|unit|machine|vehicle|{any})
  wrong_asset: "[(this|it|that) is|i'm (on|at|doing)|(i|we|you) have [got]] [the] wrong {any}"
  assets_left: |
    which [<kind_of_asset>] [(are|is|do (i|we) [still] have|have (i|we) got)] [still] <still_to_do> <today>
    (what|how many) [more|other] {any} [(are|is|do (i|we) [still] have|have (i|we) got)] [there|still] <still_to_do> <today>
    (which|what|how many) [<kind_of_asset>] [still] (remain|remains|need (doing|checking|to be (done|checked))) <today>
    (which|what) [<kind_of_asset>] ((have|has|are|is) not [been]|have not (i|we)|have (i|we) not) (done|checked|inspected) <today>
    (any|are there any) [more|other] {any} left <today>
  due: |
    [tell me] (what|which [<kind_of_asset>]|what {any}) [else] (is|are) [still] (due|overdue) <today>
    [is [there]|are there] (anything|any [{any}]) [else] [still] (due|overdue) <today>
    what (needs (doing|checking|to be done)|(was|got|has been|have we|did we) (missed|miss)) <today>
    what (do (i|we) have|have (i|we) got) due <today>
  sign_out: |
    (sign|log|clock) (me (out|off)|out|off) | logout | signout | [i'm] (signing|logging|clocking) (out|off)
    (switch|change) (user|users|speaker|person) | (i'm|i) (handing|giving|passing|hand) (over the headset|the headset (over|on))

cues:
  take_over: |
    [i'm|i'm here to] (take|taking) over | [i'm] (take|taking) {any} over | takeover | hand [me] over | handover
  carry_on: "[i'm] (continue|continuing|finish [off]|finishing|carry on [with]|carrying on [with]|pick up|picking up|resume|complete|take|taking)"
  down: |
    (locked|tagged) [and (locked|tagged)] (out|off) [and (locked|tagged) [out]] | locked and tagged | red tagged
    (locked|tagged|red tagged) (it|them|this one) (out|off) | (under|on|in) (lockout|lock out|tagout|tag out|loto) [tag out|tagout]
    out of (service|commission) | not in service | decommissioned | off the road
    (down|off|out|away|in|shut down|offline|off line|isolated|stripped [down]) for (maintenance|repair|repairs|[a] service|servicing|[an] overhaul)
    under (maintenance|repair)
  # Of a part, these report a fault or a position. Only of a machine do they say that it is down.
  perhaps_down: |
    down | shut down | offline | off line | isolated | broken down | out of (order|action|use)
    closed [off] (today|for (today|the day|the week|maintenance|repair|repairs|cleaning)) | (in|at) the (shop|workshop|garage) | being (repaired|serviced|fixed|overhauled)
  locks: (lock|locked|tag|tagged) (out|off) | lockout | tagout | loto | (lock|locked) and (tag|tagged) | red tagged
  off_scale: |
    pegged [out|high|low] | pinned | maxed [out] | bottomed out | (over|under) range | overrange | [at] full scale deflection
    off [the] (scale|chart|charts|dial|gauge|clock|meter) | offscale | off the (top|bottom|end|high end|low end)
    (over|past|beyond|above|below|under) the (scale|top|bottom|end|max|maximum|stop|(last|top|highest|lowest) (mark|number)) [of the (scale|dial|gauge)]
    (against|on|at|hit|hitting) the [end|top] (stop|pin|peg) | (at|hit) the (top|end) of the (scale|dial|gauge)
    (higher|more|further) than (it|the <gauge>) (goes|reads|can (read|show))
  did_it: done | i (did|have) | did (it|that) | not yet | (nothing|none) [yet|so far]
  insisting: |
    really | definitely | honestly | seriously | i'm (sure|certain|positive|telling you|not (kidding|joking)) | i (insist|mean it|swear)
    (that is|it is) what (it|the <gauge>) (says|reads|shows|is (saying|reading|showing)) | it (does|still) (say|says|read|reads|show|shows)
    (record|log|store|write|put) it [down] anyway | you heard [me] (right|correctly) | no mistake
  asset_frame: |
    (this|it|that) is | i'm (on|at|doing|checking|with) | (start|begin|do|check|inspect|open|resume|continue) [on|with]
    (go|switch|move|change|on|back) [on|over|back] to | onto | (starting|checking|doing|moving on to) | next [is|up]
    carry on [with] | hello | hi | [good] (morning|afternoon|evening) | no | wrong (one|truck) | i (said|meant|mean)
  next: "[on to|do] [the] next [one]"  # where no step is being asked
  correction: no | nope | sorry | oops | actually | wrong | i (said|meant|mean) | make (it|that)
  name_frame: |
    hello | hi | hey | [good] (morning|afternoon|evening) | yes | yeah | no | nope | me | i'm | (it|this|that) is | [my] name is | call me
    (sign|log) [me] in [as]

words:
  # May stand between a subject and what is said of it.
  linking: >
    is are has have been being got gone goes went going sitting stuck reads reading shows showing
    looks seems like still currently now all already completely totally right way clean well hard
    fully actually really today the a my our whole entire yes yeah no nope
  # With one of these before it, a phrase does not say how things stand.
  unreal: >
    not never longer if whether unless when until before once was were should will would must can
    could may might need needs be to almost nearly close maybe nothing none neither without
  after_unreal: yesterday earlier last before but anymore tag tags sign signs key procedure
  questioning: is are has have was were did does do why what which how who when
  pronouns: it this that they these those i we he she someone somebody maintenance one thing
  machines: machine unit truck forklift vehicle plant equipment system line asset everything
  parts: machine unit  # in a repeated section, these mean the one that we are at
  after_down: today for now since again
  sections: section area part bit
  gauges: gauge gage dial meter display needle pointer indicator readout value
  around_asset: the number no num hash on it is this that please today now again
  around_name: >
    from for the a on at with of where left off round rounds run check checks checklist inspection
    list one job shift work open unfinished now here today it this that please thanks
  after_name: here speaking again today thanks
  no_names: >
    help stop repeat what who why pardon sorry wait skip nobody ready ok guest me goodbye bye
  ordinals: >
    first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
    fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth
  spelling: >
    alpha bravo charlie delta echo foxtrot golf hotel india juliet kilo lima mike november oscar papa
    quebec romeo sierra tango uniform victor whiskey xray yankee zulu
  # What people do about a fault. One of these makes a clause an action, whatever else it holds.
  deeds: >
    called calling told telling reported reporting phoned rang radioed paged texted emailed notified
    informed alerted contacted escalated raised logged spoke asked parked tagged locked isolated
    stopped opened closed tightened replaced swapped changed topped refilled filled added drained
    bled vented reset restarted adjusted reduced lowered turned switched cleaned wiped mopped cleared
    fixed repaired removed moved took put threw discarded binned ordered booked flagged marked taped
    dosed shut blew pumped inflated plugged left supervisor foreman maintenance mechanic fitter
    engineer electrician manager boss ticket
  # With one of these, a value that follows a fault says what became of it.
  since_then: now still back again after since dropped dropping falling rising settled recovered
