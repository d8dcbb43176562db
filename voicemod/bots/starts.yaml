# The special cards of the decks to suggest at each size. Written by scripts/training/decks.py.
first-game:
  5:
  - optimist seer
  - optimist seer sentinel
  - seer
  6:
  - influencer optimist seer
  - mayor seer
  - seer
  7:
  - seer
  - influencer optimist seer
  - optimist seer
  8:
  - optimist seer
  - influencer optimist seer
  - hunter seer
  9:
  - cub seer sentinel
  - hunter seer
  - seer twinkle_toes
  - hunter influencer optimist seer
  10:
  - optimist seer
  - influencer seer
  - cub seer sentinel
  - mayor seer
  11:
  - cub hunter seer
  - influencer seer
  - baker cub mayor seer
  - influencer mayor seer
  12:
  - seer sentinel
  - hunter influencer mayor seer
  - baker cub seer twinkle_toes
  - cub hunter seer twinkle_toes
  13:
  - seer sentinel
  - baker influencer optimist seer
  - mayor optimist seer twinkle_toes
  - baker hunter seer
  14:
  - seer sentinel
  - baker optimist seer
  - hunter influencer seer
  - seer twinkle_toes
  15:
  - seer twinkle_toes
  - hunter mayor seer
  - hunter influencer optimist seer
  - hunter seer
  16:
  - baker seer sentinel
  - hunter influencer optimist seer twinkle_toes
  - baker mayor optimist seer twinkle_toes
  - cub seer sentinel twinkle_toes
  17:
  - influencer seer sentinel
  - baker cub hunter mayor seer
  - hunter seer twinkle_toes
  - baker influencer mayor optimist seer
  18:
  - influencer seer sentinel
  - baker hunter optimist seer
  - mayor optimist seer twinkle_toes
  - baker cub influencer seer twinkle_toes
  19:
  - seer sentinel
  - baker cub hunter seer
  - mayor seer twinkle_toes
  - baker influencer mayor optimist seer
  20:
  - hunter mayor seer
  - influencer optimist seer twinkle_toes
  - influencer seer sentinel
  - baker cub optimist seer sentinel
  21:
  - hunter seer sentinel
  - baker mayor optimist seer twinkle_toes
  - baker hunter mayor optimist seer
  - baker seer sentinel
  22:
  - hunter seer sentinel
  - baker mayor seer twinkle_toes
  - influencer seer sentinel twinkle_toes
  - baker hunter seer sentinel
  23:
  - hunter seer sentinel
  - baker seer twinkle_toes
  - mayor optimist seer sentinel
  - hunter optimist seer sentinel
  24:
  - hunter seer sentinel
  - baker influencer mayor optimist seer
  - cub seer sentinel twinkle_toes
  - hunter optimist seer twinkle_toes
  25:
  - hunter seer sentinel
  - baker influencer mayor seer
  - cub hunter mayor seer sentinel
  - mayor seer sentinel
  26:
  - baker mayor seer sentinel
  - influencer optimist seer sentinel twinkle_toes
  - baker cub hunter mayor seer twinkle_toes
  - influencer seer sentinel twinkle_toes
  27:
  - baker hunter seer sentinel
  - hunter influencer mayor seer twinkle_toes
  - mayor optimist seer sentinel twinkle_toes
  - baker cub optimist seer sentinel twinkle_toes
  28:
  - seer sentinel twinkle_toes
  - baker mayor optimist seer sentinel
  - hunter mayor optimist seer twinkle_toes
  - baker influencer seer sentinel
  29:
  - hunter seer sentinel
  - baker cub hunter seer twinkle_toes
  - seer sentinel twinkle_toes
  - mayor seer sentinel
  30:
  - hunter mayor seer sentinel
  - baker cub hunter seer twinkle_toes
  - hunter seer sentinel twinkle_toes
classic:
  5:
  - hunter preacher seer sentinel
  - mayor ring_bearer seer siren
  - ring_bearer seer siren
  - hunter preacher seer twinkle_toes
  6:
  - auditor baker preacher ring_bearer seer
  - baker preacher seer
  - hunter influencer loyalist preacher seer
  7:
  - mayor preacher seer sentinel twinkle_toes
  - auditor optimist preacher seer spy
  - ai baker mayor preacher seer
  - influencer mayor optimist ring_bearer seer
  8:
  - hunter mayor preacher seer sentinel
  - auditor baker governor preacher seer
  - governor loyalist preacher seer twinkle_toes
  9:
  - ai assistant_seer cub influencer seer
  - cub seer sentinel siren
  - auditor hunter ring_bearer seer
  - assistant_seer influencer loyalist seer siren
  10:
  - cub hunter mayor seer
  - deadliest governor influencer optimist ring_bearer seer
  - ai auditor cub influencer seer
  - cub governor hunter preachers_wife seer
  11:
  - ai cub hunter seer siren
  - loyalist ring_bearer seer siren
  - auditor cub deadliest governor optimist seer
  - baker cub preachers_wife seer
  12:
  - assistant_seer cub hunter mayor preachers_wife seer
  - baker deadliest governor preachers_wife seer
  - ai assistant_seer mayor optimist seer siren
  - cub hunter loyalist seer sentinel
  13:
  - assistant_seer cub hunter mayor seer
  - auditor governor loyalist preachers_wife seer
  - cub deadliest hunter seer sentinel
  - governor hunter loyalist optimist ring_bearer seer
  14:
  - assistant_seer cub governor hunter seer
  - ai hunter optimist seer siren
  - cub deadliest loyalist seer sentinel
  - ai deadliest influencer optimist seer
  15:
  - cub hunter influencer mayor seer
  - assistant_seer preacher ring_bearer seer sentinel twinkle_toes
  - auditor cub hunter optimist seer
  - ai preacher ring_bearer seer sentinel siren spy
  16:
  - cub hunter mayor preachers_wife seer sentinel siren
  - ai influencer mayor ring_bearer seer twinkle_toes
  - baker cub deadliest governor ring_bearer seer spy
  - auditor cub deadliest hunter seer sentinel
  17:
  - mayor preacher seer sentinel spy twinkle_toes
  - cub governor hunter influencer optimist ring_bearer seer spy
  - assistant_seer auditor cub preachers_wife seer twinkle_toes
  - cub hunter mayor seer sentinel siren
  18:
  - hunter mayor preacher seer sentinel spy
  - ai deadliest influencer mayor preachers_wife seer
  - auditor cub mayor optimist preachers_wife seer spy
  - cub hunter mayor seer sentinel siren
  19:
  - baker cub hunter mayor preacher seer sentinel twinkle_toes
  - ai cub influencer loyalist optimist seer siren spy
  - assistant_seer baker hunter preacher seer sentinel
  - baker optimist preacher preachers_wife ring_bearer seer spy twinkle_toes
  20:
  - auditor baker governor hunter mayor preacher seer sentinel
  - deadliest hunter influencer mayor preachers_wife ring_bearer seer
  - cub hunter mayor preacher seer sentinel spy
  21:
  - cub governor hunter mayor preacher seer sentinel spy twinkle_toes
  - assistant_seer governor loyalist optimist ring_bearer seer spy
  - auditor baker deadliest governor influencer optimist preachers_wife seer siren
  - ai cub hunter mayor preachers_wife seer sentinel
  22:
  - auditor baker cub governor hunter mayor seer
  - auditor hunter influencer preacher preachers_wife seer sentinel twinkle_toes
  - ai assistant_seer baker cub loyalist optimist seer
  23:
  - hunter influencer mayor preacher seer sentinel twinkle_toes
  - ai auditor governor influencer preacher preachers_wife seer sentinel siren spy
  - auditor deadliest optimist preacher preachers_wife ring_bearer seer sentinel spy twinkle_toes
  - cub deadliest hunter mayor ring_bearer seer sentinel
  24:
  - governor hunter mayor preacher seer sentinel siren twinkle_toes
  - assistant_seer auditor baker cub governor optimist preachers_wife seer
  - ai assistant_seer governor hunter influencer loyalist mayor optimist preacher seer sentinel
  - baker cub governor influencer preachers_wife seer sentinel siren
  25:
  - assistant_seer cub governor hunter influencer preacher seer sentinel siren twinkle_toes
  - cub governor hunter mayor preacher seer sentinel spy
  - auditor cub deadliest optimist ring_bearer seer sentinel siren
  - ai auditor baker cub governor loyalist preacher seer sentinel twinkle_toes
  26:
  - baker hunter mayor preacher seer sentinel siren spy
  - assistant_seer auditor cub deadliest hunter loyalist seer twinkle_toes
  - cub deadliest governor loyalist optimist preachers_wife seer sentinel twinkle_toes
  - baker hunter influencer loyalist mayor optimist ring_bearer seer
  27:
  - auditor cub governor hunter mayor preacher seer sentinel siren spy
  - baker cub deadliest hunter loyalist optimist seer sentinel
  - ai assistant_seer baker cub influencer loyalist mayor seer
  - assistant_seer auditor baker hunter mayor preacher seer sentinel
  28:
  - baker cub governor hunter mayor preacher seer sentinel twinkle_toes
  - ai auditor baker cub deadliest hunter influencer optimist preachers_wife seer siren
  - ai auditor baker deadliest hunter influencer preacher ring_bearer seer sentinel siren twinkle_toes
  - assistant_seer cub governor hunter preacher preachers_wife seer sentinel spy
  29:
  - baker deadliest governor hunter mayor preacher seer sentinel siren twinkle_toes
  - ai auditor cub hunter loyalist mayor preacher preachers_wife seer sentinel spy
  - baker cub governor hunter influencer loyalist optimist preacher ring_bearer seer spy twinkle_toes
  - assistant_seer governor hunter influencer loyalist mayor preacher seer spy
  30:
  - baker deadliest governor mayor preacher seer sentinel siren spy
  - ai auditor cub hunter loyalist mayor preacher preachers_wife seer sentinel spy
  - baker deadliest governor hunter mayor preacher seer sentinel siren twinkle_toes
wedding-chaos:
  5:
  - baby bride cult_leader groom
  - actress bride groom optimist
  - advocate bride cult_leader groom mayor
  - auditor bride cult_leader groom nemesis
  6:
  - actress baby bride cult_leader groom
  - baby bride cryptographer cult_leader groom
  - baby baker bride cult_leader groom
  - bride copycat cult_leader groom nemesis seer
  7:
  - actress baby bride cult_leader groom
  - advocate ai bride groom mayor
  - auditor bride cult_leader groom sentinel
  - baby baker bride cult_leader groom
  8:
  - actress baby bride cult_leader groom seer
  - ai bride cult_leader groom mayor spy
  - advocate baby bride cult_leader groom seer
  - advocate bride cult_leader groom russian_spy seer
  9:
  - actress baby bride cult_leader groom seer
  - ai bride deadliest groom nemesis optimist sentinel
  - actress baker bride deadliest groom loyalist spy
  - baby bride cryptographer cub groom influencer seer
  10:
  - actress baby bride cult_leader groom nemesis seer
  - assistant_seer bride cub groom hunter loyalist optimist seer
  - advocate baker bride copycat cult_leader groom lone_wolf seer
  - actress auditor bride governor groom loyalist mayor preachers_wife
  11:
  - actress baby bride cult_leader groom nemesis seer
  - baker bride cult_leader governor groom hunter influencer
  - advocate ai bride copycat cryptographer groom mayor preachers_wife
  - actress baby bride cult_leader groom seer sentinel
  12:
  - actress baby bride cult_leader groom nemesis seer siren
  - ai baker bride groom hunter influencer nemesis preacher seer
  - bride cryptographer groom lone_wolf loyalist nemesis preachers_wife twinkle_toes
  - baby baker bride cult_leader deadliest groom lone_wolf spy
  13:
  - actress baby bride cult_leader groom nemesis seer siren
  - bride cryptographer cub cult_leader groom hunter nemesis twinkle_toes
  - actress baby bride cult_leader deadliest groom mayor spy
  - ai baby bride cult_leader governor groom loyalist sentinel
  14:
  - actress baby bride cult_leader groom nemesis preacher seer siren
  - advocate baby bride cub cult_leader groom nemesis preacher spy
  - actress ai baby bride cult_leader groom optimist preacher twinkle_toes
  - actress baker bride cult_leader deadliest groom hunter loyalist mayor nemesis preacher
  15:
  - actress baby bride cult_leader groom nemesis preacher seer siren
  - advocate bride cryptographer cult_leader deadliest groom loyalist nemesis optimist preacher twinkle_toes
  - actress advocate auditor baby bride cult_leader groom preacher sentinel
  - actress baby bride cryptographer cult_leader groom preacher preachers_wife spy
  16:
  - actress baby bride cult_leader groom hunter nemesis preacher seer siren
  - advocate baby baker bride governor groom hunter optimist preacher siren
  - baby bride cult_leader deadliest groom influencer nemesis preacher spy twinkle_toes
  - baby bride cult_leader deadliest groom loyalist nemesis preacher seer twinkle_toes
  17:
  - actress baby bride cult_leader groom hunter nemesis preacher seer siren
  - assistant_seer bride cub cult_leader deadliest groom mayor nemesis optimist preacher seer twinkle_toes
  - actress baby bride cult_leader groom nemesis preacher seer sentinel siren
  - actress advocate baby bride cub cult_leader groom lone_wolf loyalist siren
  18:
  - actress baby bride cult_leader groom hunter lone_wolf nemesis preacher seer siren
  - actress auditor bride cryptographer groom loyalist nemesis preacher preachers_wife siren twinkle_toes
  - advocate ai baker bride copycat cub cult_leader groom hunter preacher preachers_wife twinkle_toes
  - actress advocate baker bride cryptographer cult_leader governor groom loyalist mayor preacher sentinel
  19:
  - actress baby bride cult_leader groom hunter lone_wolf nemesis preacher seer siren
  - advocate ai bride copycat cub cult_leader groom hunter preacher preachers_wife spy
  - actress auditor bride cryptographer cult_leader deadliest groom lone_wolf loyalist nemesis preacher spy
  - actress baby bride cult_leader groom hunter nemesis preacher preachers_wife seer siren
  20:
  - actress baby bride copycat cult_leader groom hunter lone_wolf nemesis preacher seer siren
  - actress bride copycat cult_leader deadliest groom hunter lone_wolf nemesis preacher sentinel twinkle_toes
  - actress advocate baby bride cult_leader governor groom nemesis preacher seer siren twinkle_toes
  - actress ai baby bride cryptographer cult_leader groom mayor preacher preachers_wife sentinel siren
  21:
  - actress baby bride copycat cult_leader groom hunter lone_wolf nemesis preacher seer siren
  - actress advocate ai baker bride copycat groom influencer loyalist nemesis preacher preachers_wife siren
  - actress baby bride copycat cryptographer cub cult_leader deadliest groom preacher preachers_wife sentinel spy
  - actress auditor baby bride cryptographer cult_leader groom hunter nemesis preacher seer siren
  22:
  - actress ai baby bride copycat cult_leader groom hunter lone_wolf nemesis preacher seer siren
  - actress ai auditor bride copycat cryptographer cult_leader deadliest governor groom hunter influencer preacher preachers_wife seer siren
  - actress baby bride copycat cult_leader groom hunter lone_wolf nemesis preacher seer siren twinkle_toes
  - actress assistant_seer baby bride cryptographer cult_leader groom influencer mayor nemesis optimist preacher seer
  23:
  - actress ai baby bride copycat cult_leader groom hunter lone_wolf nemesis preacher seer siren
  - actress bride cryptographer cub deadliest governor groom hunter mayor preacher preachers_wife spy twinkle_toes
  - actress auditor baby baker bride cult_leader groom hunter loyalist nemesis preacher seer siren
  - actress advocate baby bride copycat cult_leader governor groom hunter nemesis preacher seer siren
  24:
  - actress ai baby bride copycat cult_leader deadliest groom hunter lone_wolf nemesis preacher seer siren
  - actress ai bride cryptographer deadliest groom influencer lone_wolf mayor nemesis optimist preacher sentinel siren
  - actress ai auditor baby baker bride cub cult_leader groom nemesis preacher preachers_wife seer siren
  - actress baby bride cult_leader deadliest groom hunter influencer lone_wolf loyalist nemesis preacher seer siren
  25:
  - actress ai baby bride copycat cult_leader deadliest groom hunter lone_wolf nemesis preacher seer siren
  - actress ai baby baker bride cryptographer cult_leader governor groom mayor preacher preachers_wife siren twinkle_toes
  - actress baby bride cub cult_leader groom hunter nemesis optimist preacher preachers_wife seer siren twinkle_toes
  - actress ai baby bride copycat cryptographer cult_leader groom lone_wolf loyalist nemesis preacher seer siren
  26:
  - actress ai baby bride copycat cryptographer cult_leader deadliest groom hunter lone_wolf nemesis preacher seer siren
  - actress advocate auditor baby baker bride cub cult_leader deadliest groom hunter influencer loyalist optimist preacher siren spy
  - actress baby baker bride cult_leader deadliest groom hunter lone_wolf loyalist mayor nemesis preacher seer siren
  - actress advocate baby bride copycat cryptographer cub cult_leader deadliest groom nemesis preacher preachers_wife sentinel twinkle_toes
  27:
  - actress ai baby bride copycat cryptographer cult_leader deadliest groom hunter lone_wolf nemesis preacher seer siren
  - actress auditor baby bride cub cult_leader groom hunter influencer lone_wolf nemesis preacher seer siren twinkle_toes
  - actress advocate auditor bride cub cult_leader governor groom hunter lone_wolf nemesis preacher seer siren spy
  - actress baby bride cryptographer cult_leader groom hunter influencer lone_wolf loyalist nemesis optimist preacher seer siren
  28:
  - actress ai baby bride copycat cryptographer cult_leader deadliest groom hunter lone_wolf nemesis optimist preacher seer siren
  - actress ai auditor baby baker bride cub cult_leader groom lone_wolf loyalist preacher preachers_wife siren spy twinkle_toes
  - actress ai baby bride copycat cult_leader deadliest groom hunter lone_wolf loyalist nemesis preacher preachers_wife seer siren
  - actress advocate baby bride copycat cryptographer cub cult_leader deadliest governor groom loyalist preacher preachers_wife sentinel siren twinkle_toes
  29:
  - actress ai baby bride copycat cryptographer cult_leader deadliest groom hunter lone_wolf nemesis optimist preacher seer siren
  - actress ai auditor baby baker bride cub cult_leader groom lone_wolf loyalist preacher preachers_wife siren spy twinkle_toes
  - actress advocate baby bride copycat cryptographer cub cult_leader deadliest governor groom loyalist preacher preachers_wife sentinel siren twinkle_toes
  30:
  - actress ai baby bride copycat cryptographer cult_leader deadliest groom hunter lone_wolf nemesis optimist preacher preachers_wife seer siren
  - actress ai auditor baby baker bride cub cult_leader groom lone_wolf loyalist preacher preachers_wife seer siren spy twinkle_toes
  - actress advocate baby bride copycat cryptographer cub cult_leader deadliest governor groom loyalist preacher preachers_wife sentinel siren twinkle_toes
