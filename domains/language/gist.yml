# Words that can come and go without changing what a remark means. No negation belongs here.
idle: >
  a, an, the, it, is, are, they, that, this, there, she, he, has, got, i, would, say, think, reckon,
  looks, seems, bit, little, touch, tad, quite, pretty, rather, really, very, just, again, today,
  here, now, well, oh, so, ok, please, mate
