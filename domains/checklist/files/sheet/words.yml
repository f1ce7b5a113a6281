# The words in a supervisor's own sheet.

# What a column is for, by its header in lower case without punctuation. The first pattern that
# fits decides. Where several columns could name the step, the earlier pattern wins.
columns:
  number: ['', 'no|nr|num|number|sn|s no|sl no|sr no|seq|sequence|order|line|row|ref|index',
           '(item|step|check|task|line) (no|nr|num|number)']
  id: ['((step|item|check) )?(id|key)']
  name: ['((step|item|check|task|point|parameter|reading) )?name',
         '(parameter|measurement|check ?point|point|checklist item)s?',
         '((check|inspection|test|check list) )?(item|point)s?( to (be )?(check|inspect)(ed)?)?',
         '(check|task|step|activity|inspection|test|checklist|check list)s?( item)?']
  ask: ['questions?|ask|prompt']
  description: ['((item|task|check|step) )?description( of \w+)?|desc|details?|label',
                'what( to (check|inspect|read|do|look for|look at|record))?|look for|check for']
  equipment: ['(equipment|component|asset|machine|part|device|instrument|gauge)s?( name)?']
  section: ['(section|area|group|category|system|zone|room|heading|station)( name)?']
  type: ['((answer|response|input|data|field|value|reading|question|check|entry) )?(type|kind|format)']
  unit: ['((eng|engineering) )?units?( of measure(ment)?)?|uom|u o m|u m|measured in']
  possible_low: ['(possible|valid|scale|gauge|physical|absolute|hard) (min|minimum|low|from)',
                 '(min|minimum|lowest) (possible|valid)']
  possible_high: ['(possible|valid|scale|gauge|physical|absolute|hard) (max|maximum|high|to)',
                  '(max|maximum|highest) (possible|valid)']
  possible: ['(possible|scale)( range| values)?|(valid|gauge|instrument|physical) range']
  max_change: ['max(imum)? (change|jump)']
  normal_low: ['(normal|ok|good) (min|minimum|low|lower|from)( limit)?|(min|minimum|low) (normal|ok)']
  normal_high: ['(normal|ok|good) (max|maximum|high|upper|to)( limit)?|(max|maximum|high) (normal|ok)']
  low: ['(LIMIT )?(low|lo|lower|lowest)( LIMIT){0,2}|(?!.* max)(\w+ )?(min|minimum)( \w+){0,2}|from|lsl|lcl']
  high: ['(LIMIT )?(high|hi|upper|highest)( LIMIT){0,2}|(?!min)(\w+ )?(max|maximum)( \w+){0,2}|to|usl|ucl']
  normal: ['(\w+ ){0,2}(range|limits?)|min(imum)? (to )?max(imum)?|low high',
           '(normal|expected|acceptable|allowed|correct|good|desired) (value|reading|result|answer|condition|state)s?',
           'normal|expected|acceptable|should be|ok if|ok when|spec|specs|specification|standard',
           '((acceptance|pass) )?criteri(a|on)|requirement|tolerance']
  target: ['(target|set ?point|nominal|typical)( value)?']
  choices: ['((answer|response) )?(choice|option)s?|(possible |allowed )?(answers|responses)|values']
  multiple: ['multiple|multi select']
  rising: ['rising|cumulative']
  jargon: ['jargon|alias(es)?|aka|also (called|known as)|other names?|synonyms?|nickname',
           '((instrument|equipment|asset) )?tags?( (no|number|id|name))?']
  where: ['where( is it| it is| to (find|look)( it)?)?|location|place|position']
  how: ['how( to( \w+){0,2})?|(hint|instruction|direction|tip)s?|help( text)?|method|procedure|guidance']
  notes: ['notes?']
  why: ['why( it matters)?|reason|purpose']
  warning: ['(safety )?(warning|caution|hazard|precaution)s?|safety( notes?)?|danger|ppe']
  if_abnormal: ['((corrective )?action |what to do )?(if|when|on) (abnormal|not ok|bad|fail|failed|failure|out of \w+)',
                '(corrective )?actions?( required)?|escalation']
  when: ['((ask|show) )?(only )?(when|if)|depends on']
  required: ['required|mandatory']
  critical: ['(safety )?critical']
  reading: ['readings?']
  result: ['results?|value|actual( \w+)?|status|answer|response|condition|ok|not ok|pass|fail|pass fail',
           'yes|y n|yes no|n a|done|checked|initials?|signature|by|date|time|comments?|remarks?']

# What LIMIT stands for above. Any word would make a header of "Low water cutoff".
limit: '(limit|lim|value|bound|range|spec|alarm|threshold|end|normal|acceptable|allowed|expected|operating|control|target)'

# Headers that are also things to inspect.
also_items: [step, steps, point, points]

# A cell that says there is nothing here.
blanks: ['-', '--', '---', '–', '—', n/a, na, n.a., none, 'null']
ticks: [x, ✓, ✔, '*', required, mandatory, critical]

# What a thing may be expected to be, besides the states in domains/checklist/states.yml.
positions: [green, amber, red, blue, white, auto, automatic, manual, standby, remote, local, steady]

# Verdicts. The first of each pair is the normal one.
verdicts: [[pass, fail], [ok, not ok], [ok, nok], [ok, ng], [ok, defect], [ok, defective],
           [ok, fault], [ok, bad], [good, bad], [sat, unsat], [satisfactory, unsatisfactory]]

# Rows of the paper form that are not steps.
form_fields: '(\w+ )?(signature|initials)|signed( off)?( by)?|sign off|(\w+ed|done) by|page \d+( of \d+)?|end of (report|checklist|list)'
totals: '(grand |sub ?)?totals?'  # only beside numbers alone
labelled_fields: 'date|time|shift|name|inspector|operator|supervisor|comments?|remarks?|notes?|site|rev|revision'

# The first line of a bare list is its title if it has a sure word, or a likely one and a gap below.
sure_titles: 'check ?list|(log|round|check) ?sheet'
likely_titles: 'rounds?|inspections?|checks?|log|report|walkdown|daily|weekly|monthly'
