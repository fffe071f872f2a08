/* Tooltips for figures that several pages show. */
#ifndef ONETWO_REPORT_HINTS_H
#define ONETWO_REPORT_HINTS_H

#define HINT_EXPECTED_GOALS "The goals that such shots would bring on average"
#define HINT_POSSESSION "The share of open play in which the team had touched the ball last"
#define HINT_COMPLETED "He gave the ball, ran past an opponent and got it back"
#define HINT_ATTEMPTED "He gave the ball and ran, but did not get it back"
#define HINT_MISSED "A one-two was on and worth more than what he did"

#endif
