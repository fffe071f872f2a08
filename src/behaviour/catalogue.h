/*
 * The one list of measures; measures.h reads it once for their ids and once for their entries. Each
 * gives its id, name, faculty and form, and then the fields of struct measure from `least` on.
 */

/* Measured in body.c. */
MEASURE(MISSING, "missing", LINE_UP, SHARE, 0.01, "dropped out less", "dropped out",
	"share of play missed",
	.doc = "Whether he is off the pitch without a red card, or has long stood still.",
	.better = -1)
MEASURE(TYPE_SPEED, "type_speed", LINE_UP, MEAN, 0.04, "had a slower player type",
	"had a faster player type", "the type's top speed",
	.doc = "The top speed of the player type that the coach gave him.", .unit = " m a cycle",
	.better = 1)
MEASURE(HOLES, "holes", TIMING, SHARE, 0.001, "missed fewer cycles", "missed cycles",
	"share of cycles with no command",
	.doc = "In each cycle of play, whether no command of his arrived. It needs the .rcl.",
	.better = -1)
MEASURE(CLASHES, "clashes", TIMING, SHARE, 0.001, "sent fewer commands late", "sent commands late",
	"share of cycles with two body commands",
	.doc = "In each cycle of play, whether two body commands arrived. It needs the .rcl.",
	.better = -1)
MEASURE(VIEW_WIDTH, "view_width", SIGHT, MEAN, 8, "kept a narrower view", "kept a wider view",
	"mean width", .doc = "The width of his view cone.", .unit = "°", .sketch = SKETCH_VIEW)
MEASURE(NECK_TURN, "neck_turn", SIGHT, MEAN, 6, "looked around less", "looked around more",
	"neck turned in a cycle", .doc = "How far he turns his neck in a cycle of play.",
	.unit = "°", .better = 1, .sketch = SKETCH_VIEW)
MEASURE(BALL_IN_VIEW, "ball_in_view", SIGHT, SHARE, 0.06, "watched the ball less",
	"watched the ball more", "cycles with it in view",
	.doc = "Whether the ball is in his view cone.", .better = 1, .sketch = SKETCH_VIEW)
MEASURE(SAYS, "says", TALK, SHARE, 0.05, "said less", "said more", "cycles with a message",
	.doc = "Whether he sends a say command.")
MEASURE(POINTS, "points", TALK, SHARE, 0.03, "pointed less", "pointed more",
	"cycles with a pointto", .doc = "Whether he sends a pointto command.")
MEASURE(TOP_SPEED, "top_speed", RUNNING, RATIO, 0.05, "ran slower", "ran faster",
	"top speed for the player type",
	.doc = "The power of the hardest hundredth of his dashes, as a share of full power.",
	.better = 1, .sketch = SKETCH_RUN)
MEASURE(CHASE_POWER, "chase_power", RUNNING, MEAN, 5, "dashed less hard for the ball",
	"dashed harder for the ball", "dash power",
	.doc = "The power of a forward dash when he is his team's nearest to the ball.",
	.better = 1, .part_of = MEASURE_TOP_SPEED, .sketch = SKETCH_RUN)
MEASURE(ATTACK_POWER, "attack_power", RUNNING, MEAN, 5, "dashed less hard into position in attack",
	"dashed harder into position in attack", "dash power",
	.doc = "The power of a forward dash when his team has the ball and he is not its nearest "
	       "to it.",
	.part_of = MEASURE_TOP_SPEED, .sketch = SKETCH_RUN)
MEASURE(DEFENCE_POWER, "defence_power", RUNNING, MEAN, 5,
	"dashed less hard into position in defence", "dashed harder into position in defence",
	"dash power",
	.doc = "The power of a forward dash when the opponents have the ball and he is not his "
	       "team's nearest to it.",
	.part_of = MEASURE_TOP_SPEED, .sketch = SKETCH_RUN)
MEASURE(RESTART_POWER, "restart_power", RUNNING, MEAN, 5, "dashed less hard at set pieces",
	"dashed harder at set pieces", "dash power",
	.doc = "The power of a forward dash while a set piece is awaited.",
	.part_of = MEASURE_TOP_SPEED, .sketch = SKETCH_RUN)
MEASURE(TIRED_POWER, "tired_power", RUNNING, MEAN, 5, "saved more stamina when tired",
	"saved less stamina when tired", "dash power",
	.doc = "The power of a forward dash into position with under half his stamina.",
	.part_of = MEASURE_TOP_SPEED, .sketch = SKETCH_RUN)
MEASURE(SIDE_DASHES, "side_dashes", RUNNING, SHARE, 0.05, "dashed sideways or back less",
	"dashed sideways or back more", "share of dashes",
	.doc = "Whether a dash goes over 30 degrees from the way that he faces.",
	.sketch = SKETCH_RUN)
MEASURE(TURNS, "turns", RUNNING, SHARE, 0.05, "turned less often", "turned more often",
	"cycles with a turn", .doc = "Whether he turns his body in a cycle of play.",
	.is_effect = true, .sketch = SKETCH_RUN)
MEASURE(IDLE, "idle", RUNNING, SHARE, 0.06, "stood idle less", "stood idle more",
	"cycles without a dash or turn",
	.doc = "Whether he neither dashes nor turns in a cycle of play.", .is_effect = true,
	.sketch = SKETCH_RUN)
MEASURE(FACING, "facing", SIGHT, MEAN, 6, "stood facing the ball more",
	"stood facing away from the ball more", "angle between body and ball",
	.doc = "The angle between his body and the ball, when he neither dashes nor turns.",
	.unit = "°", .sketch = SKETCH_BALL)
MEASURE(STALLS, "stalls", CHASING, SHARE, 0.04, "stalled less on the way to the ball",
	"stalled on the way to the ball", "cycles without a dash or turn",
	.doc = "Whether he neither dashes nor turns, when he is his team's nearest to a free ball "
	       "that is over 3 m away.",
	.better = -1, .sketch = SKETCH_BALL)
MEASURE(STAMINA, "stamina", STAMINA, RATIO, 0.04, "had less stamina", "had more stamina",
	"share of full stamina", .doc = "His stamina, as a share of the most that he can have.",
	.better = 1, .is_effect = true)
MEASURE(TIRED, "tired", STAMINA, SHARE, 0.05, "tired less", "tired more",
	"play with under half stamina", .doc = "Whether he has under half his stamina.",
	.better = -1, .is_effect = true)
MEASURE(SPENT, "spent", STAMINA, SHARE, 0.02, "ran out of stamina capacity less",
	"ran out of stamina capacity", "play without any",
	.doc = "Whether his stamina capacity for the half is used up.", .better = -1,
	.is_effect = true)
MEASURE(RECOVERY, "recovery", STAMINA, RATIO, 0.02, "wore recovery down", "kept recovery up",
	"recovery",
	.doc = "His recovery, which the server lowers whenever his stamina is very low.",
	.better = 1, .is_effect = true)

/* Measured in standing.c. */
MEASURE(DEPTH, "depth", PLACE, PLACE, 1.5, "stood deeper for a given ball",
	"stood higher for a given ball", "depth",
	.doc = "The mean of his six depths for the three thirds, with and without the ball.",
	.unit = " m", .sketch = SKETCH_DEPTH)
MEASURE(DEPTH_ATTACK_OWN, "depth_attack_own", PLACE, PLACE, 1.5,
	"stood deeper with the ball in the own third",
	"stood higher with the ball in the own third", "depth",
	.doc = "His x when his team has the ball in its own third.", .unit = " m",
	.part_of = MEASURE_DEPTH, .sketch = SKETCH_DEPTH)
MEASURE(DEPTH_ATTACK_MIDDLE, "depth_attack_middle", PLACE, PLACE, 1.5,
	"stood deeper with the ball in midfield", "stood higher with the ball in midfield", "depth",
	.doc = "His x when his team has the ball in the middle third.", .unit = " m",
	.part_of = MEASURE_DEPTH, .sketch = SKETCH_DEPTH)
MEASURE(DEPTH_ATTACK_FINAL, "depth_attack_final", PLACE, PLACE, 1.5,
	"stood deeper with the ball in the final third",
	"stood higher with the ball in the final third", "depth",
	.doc = "His x when his team has the ball in the final third.", .unit = " m",
	.part_of = MEASURE_DEPTH, .sketch = SKETCH_DEPTH)
MEASURE(DEPTH_ATTACK_BOX, "depth_attack_box", PLACE, PLACE, 1.5,
	"stood deeper with the ball near the opponents' goal line",
	"stood higher with the ball near the opponents' goal line", "depth",
	.doc = "His x when his team has the ball within 16.5 m of the opponents' goal line.",
	.unit = " m", .part_of = MEASURE_DEPTH, .sketch = SKETCH_DEPTH)
MEASURE(DEPTH_DEFENCE_OWN, "depth_defence_own", PLACE, PLACE, 1.5,
	"stood deeper defending the own third", "stood higher defending the own third", "depth",
	.doc = "His x when the opponents have the ball in his team's third.", .unit = " m",
	.part_of = MEASURE_DEPTH, .sketch = SKETCH_DEPTH)
MEASURE(DEPTH_DEFENCE_MIDDLE, "depth_defence_middle", PLACE, PLACE, 1.5,
	"stood deeper defending midfield", "stood higher defending midfield", "depth",
	.doc = "His x when the opponents have the ball in the middle third.", .unit = " m",
	.part_of = MEASURE_DEPTH, .sketch = SKETCH_DEPTH)
MEASURE(DEPTH_DEFENCE_FINAL, "depth_defence_final", PLACE, PLACE, 1.5,
	"stood deeper defending in the final third", "stood higher defending in the final third",
	"depth", .doc = "His x when the opponents have the ball in their own third.", .unit = " m",
	.part_of = MEASURE_DEPTH, .sketch = SKETCH_DEPTH)
MEASURE(DEPTH_DEFENCE_BOX, "depth_defence_box", PLACE, PLACE, 1.5,
	"stood deeper defending near the own goal line",
	"stood higher defending near the own goal line", "depth",
	.doc = "His x when the opponents have the ball within 16.5 m of his goal line.",
	.unit = " m", .part_of = MEASURE_DEPTH, .sketch = SKETCH_DEPTH)
MEASURE(DEPTH_OWN_RESTART, "depth_own_restart", PLACE, PLACE, 1.5, "stood deeper at own set pieces",
	"stood higher at own set pieces", "depth",
	.doc = "His x when his team is about to take a set piece.", .unit = " m",
	.part_of = MEASURE_DEPTH, .sketch = SKETCH_DEPTH)
MEASURE(DEPTH_THEIR_RESTART, "depth_their_restart", PLACE, PLACE, 1.5,
	"stood deeper at the opponents' set pieces", "stood higher at the opponents' set pieces",
	"depth", .doc = "His x when the opponents are about to take a set piece.", .unit = " m",
	.part_of = MEASURE_DEPTH, .sketch = SKETCH_DEPTH)
MEASURE(ACROSS, "across", PLACE, PLACE, 1.5, "stood further left for a given ball",
	"stood further right for a given ball", "place across the pitch",
	.doc = "The mean of his three places across the pitch.", .unit = " m", .has_side = true,
	.sketch = SKETCH_ACROSS)
MEASURE(ACROSS_LEFT, "across_left", PLACE, PLACE, 2, "stood further left for a ball on the left",
	"stood further right for a ball on the left", "place across the pitch",
	.doc = "His y for a ball on the left.", .unit = " m", .has_side = true,
	.part_of = MEASURE_ACROSS, .sketch = SKETCH_ACROSS)
MEASURE(ACROSS_CENTRE, "across_centre", PLACE, PLACE, 2, "stood further left for a central ball",
	"stood further right for a central ball", "place across the pitch",
	.doc = "His y for a central ball.", .unit = " m", .has_side = true,
	.part_of = MEASURE_ACROSS, .sketch = SKETCH_ACROSS)
MEASURE(ACROSS_RIGHT, "across_right", PLACE, PLACE, 2, "stood further left for a ball on the right",
	"stood further right for a ball on the right", "place across the pitch",
	.doc = "His y for a ball on the right.", .unit = " m", .has_side = true,
	.part_of = MEASURE_ACROSS, .sketch = SKETCH_ACROSS)
MEASURE(STRAYING, "straying", PLACE, MEAN, 0.4, "kept to a fixed place more closely",
	"strayed from a fixed place more", "spread across the pitch for a given ball",
	.doc = "The mean of the standard deviations of his three places across the pitch.",
	.unit = " m", .sketch = SKETCH_ACROSS)
MEASURE(WIDTH_ATTACK, "width_attack", PLACE, MEAN, 1, "stood narrower in attack",
	"stood wider in attack", "distance from the team's middle",
	.doc = "How far he is to either side of his team's middle when his team has the ball.",
	.unit = " m", .sketch = SKETCH_ACROSS)
MEASURE(WIDTH_DEFENCE, "width_defence", PLACE, MEAN, 1, "stood narrower in defence",
	"stood wider in defence", "distance from the team's middle",
	.doc = "How far he is to either side of his team's middle when the opponents have the "
	       "ball.",
	.unit = " m", .sketch = SKETCH_ACROSS)
MEASURE(WIDTH_ATTACK_BOX, "width_attack_box", PLACE, MEAN, 1,
	"stood narrower with the ball near the opponents' goal line",
	"stood wider with the ball near the opponents' goal line",
	"distance to the side of the goal's centre",
	.doc = "How far he is to either side of the goal's centre when his team has the ball "
	       "within 16.5 m of the opponents' goal line.",
	.unit = " m", .sketch = SKETCH_ACROSS)
MEASURE(BALL_SIDE_BOX, "ball_side_box", PLACE, MEAN, 1.5,
	"kept further from the ball's side near the opponents' goal line",
	"came further to the ball's side near the opponents' goal line",
	"shift towards the ball's wing",
	.doc = "His y towards the wing that the ball is on, when his team has it within 16.5 m of "
	       "the opponents' goal line.",
	.unit = " m", .sketch = SKETCH_ACROSS)

/* Measured in supporting.c. */
MEASURE(OFFSIDE, "offside", SUPPORT, SHARE, 0.03, "stood offside less", "stood offside more",
	"share of the team's time on the ball",
	.doc = "Whether he is beyond the offside line while his team has the ball.", .better = -1,
	.sketch = SKETCH_OFFSIDE)
MEASURE(OFFSIDE_GAP, "offside_gap", SUPPORT, MEAN, 0.5, "kept closer to the offside line",
	"kept further from the offside line", "distance from it",
	.doc = "How far he is from the offside line, if under 10 m, while his team has the ball in "
	       "the opponents' half.",
	.unit = " m", .sketch = SKETCH_OFFSIDE)
MEASURE(FREE_ROOM, "free_room", SUPPORT, MEAN, 0.4, "found less room for a pass",
	"found more room for a pass", "distance to the nearest opponent",
	.doc = "His distance to the nearest opponent, up to 12 m, when his team has the ball "
	       "within 25 m of him.",
	.unit = " m", .sketch = SKETCH_RIVAL)
MEASURE(FREE_ROOM_BOX, "free_room_box", SUPPORT, MEAN, 0.4,
	"found less room near the opponents' goal", "found more room near the opponents' goal",
	"distance to the nearest opponent",
	.doc = "His distance to the nearest opponent, up to 12 m, when his team has the ball near "
	       "him and within 16.5 m of the opponents' goal line.",
	.unit = " m", .part_of = MEASURE_FREE_ROOM, .sketch = SKETCH_RIVAL)
MEASURE(OPEN_LANE, "open_lane", SUPPORT, MEAN, 1.5, "stood behind opponents more",
	"stood open for a pass more", "angle free of opponents",
	.doc = "The angle, up to 45 degrees, between him and any opponent who is nearer to his "
	       "team's ball, within 25 m of it.",
	.unit = "°", .sketch = SKETCH_BALL)
MEASURE(UNMARKING, "unmarking", SUPPORT, RATIO, 0.03, "moved away from markers less",
	"moved away from markers more", "speed away, as a share of top speed",
	.doc = "His speed away from an opponent within 6 m, when his team has the ball within 25 m "
	       "of him.",
	.sketch = SKETCH_RIVAL)
MEASURE(FORWARD_RUNS, "forward_runs", SUPPORT, RATIO, 0.04, "ran forwards less without the ball",
	"ran forwards more without the ball", "speed upfield, as a share of top speed",
	.doc = "His speed upfield while a team-mate within 25 m has the ball in reach.",
	.sketch = SKETCH_RUN)

/* Measured in defending.c. */
MEASURE(MARKING_GAP, "marking_gap", MARKING, MEAN, 0.5, "marked more tightly",
	"marked more loosely", "gap to the nearest opponent",
	.doc = "His distance to the nearest opponent while they have the ball in his half.",
	.unit = " m", .sketch = SKETCH_RIVAL)
MEASURE(ATTACKERS_ROOM, "attackers_room", MARKING, MEAN, 0.4,
	"marked attackers near the goal more tightly",
	"marked attackers near the goal more loosely", "room left to an attacker",
	.doc = "The distance, up to 12 m, to each attacker without the ball within 30 m of the "
	       "goal, for the defender nearest to him.",
	.unit = " m", .better = -1, .sketch = SKETCH_MARKING)
MEASURE(GOAL_SIDE, "goal_side", MARKING, RATIO, 0.06, "marked less on the goal side",
	"marked more on the goal side", "part of the gap that points to goal",
	.doc = "For a defender within 6 m of an attacker near the goal, the cosine of the angle "
	       "between him and the goal, as the attacker sees them.",
	.sketch = SKETCH_MARKING)
MEASURE(MARKING_PACE, "marking_pace", MARKING, RATIO, 0.03, "closed on free attackers less",
	"closed on free attackers more", "closing speed, as a share of top speed",
	.doc = "His speed towards an attacker within 30 m of the goal, when he is that attacker's "
	       "nearest opponent but over 2 m from him.",
	.sketch = SKETCH_MARKING)
MEASURE(LINE_LEVEL, "line_level", MARKING, MEAN, 0.3, "kept a flatter back line",
	"kept a more ragged back line", "distance from the line",
	.doc = "For the four deepest outfield players, how far he is from their mean x while the "
	       "opponents have the ball.",
	.unit = " m", .sketch = SKETCH_LINE)
MEASURE(PRESS_PACE, "press_pace", PRESSING, RATIO, 0.08, "pressed the ball holder less",
	"pressed the ball holder more", "closing speed, as a share of top speed",
	.doc = "His speed towards an opponent's ball 2 to 12 m away, when he is his team's nearest "
	       "to it.",
	.sketch = SKETCH_BALL)
MEASURE(COVER_PACE, "cover_pace", PRESSING, RATIO, 0.06, "joined the press less as second man",
	"joined the press more as second man", "closing speed, as a share of top speed",
	.doc = "His speed towards an opponent's ball 2 to 12 m away, when he is his team's second "
	       "nearest to it.",
	.sketch = SKETCH_BALL)
MEASURE(PRESS_GAP, "press_gap", PRESSING, MEAN, 0.4, "stood closer to the ball holder",
	"stood further off the ball holder", "distance to the ball",
	.doc = "His distance, up to 12 m, to an opponent's ball, when he is his team's nearest to "
	       "it.",
	.unit = " m", .is_effect = true, .sketch = SKETCH_BALL)
MEASURE(BLOCKING, "blocking", PRESSING, RATIO, 0.06, "blocked the ball holder's way to goal less",
	"blocked the ball holder's way to goal more", "part of the gap that points to goal",
	.doc = "When he is nearest to an opponent's ball in his half, the cosine of the angle "
	       "between him and the goal, as the holder sees them.",
	.sketch = SKETCH_COVER)
MEASURE(KEEPER_OUT, "keeper_out", KEEPING, MEAN, 0.7, "stayed nearer the goal",
	"came further out of goal", "distance from its centre",
	.doc = "The keeper's distance from the centre of his goal, with the opponents' ball within "
	       "25 m of it.",
	.unit = " m", .sketch = SKETCH_COVER)
MEASURE(KEEPER_OFF_LINE, "keeper_off_line", KEEPING, MEAN, 0.4, "covered the goal better",
	"covered the goal worse", "distance from the line from ball to goal",
	.doc = "The keeper's distance from the line between the opponents' ball and the centre of "
	       "his goal, with the ball within 25 m of it.",
	.unit = " m", .better = -1, .sketch = SKETCH_COVER)

/* Measured in chasing.c. */
MEASURE(CHASE_PACE, "chase_pace", PRESSING, RATIO, 0.08, "chased the opponents' kicks less",
	"chased the opponents' kicks more", "closing speed, as a share of top speed",
	.doc = "Over the six cycles after an opponent's kick, his speed towards where it is next "
	       "played, if he is his team's nearest to that.",
	.better = 1, .sketch = SKETCH_RUN)
MEASURE(MEET_PACE, "meet_pace", CHASING, RATIO, 0.05, "went to meet passes less",
	"went to meet passes more", "closing speed, as a share of top speed",
	.doc = "Over the six cycles after a team-mate's kick, his speed towards where it is next "
	       "played, if he is his team's nearest to that.",
	.better = 1, .sketch = SKETCH_RUN)
MEASURE(RACE_PACE, "race_pace", CHASING, RATIO, 0.08, "went for contested balls less",
	"went for contested balls more", "closing speed, as a share of top speed",
	.doc = "His speed towards a rolling ball, when he is his team's quickest to it and the "
	       "opponents' quickest is within two cycles of him.",
	.better = 1, .sketch = SKETCH_RUN)
MEASURE(CHASE_REACTION, "chase_reaction", CHASING, MEAN, 0.25,
	"reacted sooner to the opponents' passes", "reacted later to the opponents' passes",
	"delay",
	.doc = "After an opponent's kick, the cycles until he dashes or turns towards where it is "
	       "next played, if he is his team's nearest to that.",
	.unit = " cycles", .better = -1, .sketch = SKETCH_RUN)
MEASURE(MEET_REACTION, "meet_reaction", CHASING, MEAN, 0.15, "reacted sooner to team-mates' passes",
	"reacted later to team-mates' passes", "delay",
	.doc = "After a team-mate's kick, the cycles until he dashes or turns towards where it is "
	       "next played, if he is his team's nearest to that.",
	.unit = " cycles", .better = -1, .sketch = SKETCH_RUN)
MEASURE(LATENESS, "lateness", CHASING, MEAN, 0.3, "got to the ball sooner", "got to the ball late",
	"delay against the model",
	.doc = "When the predictor is 90% sure that he gets a kick, how many cycles later than "
	       "predicted he does.",
	.unit = " cycles", .better = -1, .sketch = SKETCH_RUN)
MEASURE(BALLS_REACHED, "balls_reached", CHASING, SHARE, 0.03, "lost races for the ball",
	"won more races for the ball", "share of those that the model expected",
	.doc = "When the predictor is 90% sure that he gets a kick, whether he is next to touch "
	       "the ball.",
	.better = 1, .is_effect = true, .sketch = SKETCH_RUN)

/* Measured in challenges.c. */
MEASURE(TACKLES_TAKEN, "tackles_taken", TACKLING, SHARE, 0.1, "tackled less", "tackled more",
	"good chances taken",
	.doc = "Whether he tackles when an opponent has the ball and a tackle would hit it nine "
	       "times in ten.",
	.better = 1, .sketch = SKETCH_BALL)
MEASURE(POOR_TACKLES, "poor_tackles", TACKLING, SHARE, 0.08, "tried fewer unlikely tackles",
	"tried more unlikely tackles", "poor chances taken",
	.doc = "Whether he tackles when an opponent has the ball and a tackle would hit it only "
	       "three to seven times in ten.",
	.sketch = SKETCH_BALL)
MEASURE(TACKLE_ODDS, "tackle_odds", TACKLING, RATIO, 0.04, "tackled at worse odds",
	"tackled at better odds", "chance to hit the ball",
	.doc = "The server's chance that each of his tackles hits the ball.", .better = 1,
	.sketch = SKETCH_BALL)
MEASURE(TACKLE_FORWARD, "tackle_forward", TACKLING, MEAN, 0.3, "tackled the ball backwards more",
	"tackled the ball forwards more", "its speed upfield",
	.doc = "The ball's speed upfield after a tackle that hits it.", .unit = " m a cycle",
	.sketch = SKETCH_KICK)
MEASURE(FOULS, "fouls", TACKLING, SHARE, 0.05, "fouled less", "fouled more", "share of tackles",
	.doc = "Whether a tackle is whistled as a foul.", .better = -1, .sketch = SKETCH_BALL)
MEASURE(CATCHES, "catches", KEEPING, SHARE, 0.1, "let catches go", "went for more catches",
	"tries at a ball in reach",
	.doc = "Whether the keeper tries to catch an opponent's ball that is in his reach, when he "
	       "is allowed to and does not kick it.",
	.better = 1, .sketch = SKETCH_BALL)
MEASURE(WILD_CATCHES, "wild_catches", KEEPING, SHARE, 0.1, "missed fewer catches",
	"grabbed at the ball and missed", "share of catch commands",
	.doc = "Whether a catch command fails.", .better = -1, .sketch = SKETCH_BALL)
MEASURE(KEEPER_KICKS, "keeper_kicks", KEEPING, SHARE, 0.15,
	"caught more balls in place of kicking them", "kicked balls in place of catching them",
	"share of those in reach",
	.doc = "Whether the keeper kicks or tackles an opponent's ball that he could catch.",
	.sketch = SKETCH_BALL)

/* Measured in striking.c. */
MEASURE(WILD_KICKS, "wild_kicks", STRIKING, SHARE, 0.02, "kicked at a ball out of reach less",
	"kicked at a ball out of reach", "share of kicks",
	.doc = "Whether a kick command finds the ball out of his reach.", .better = -1,
	.sketch = SKETCH_BALL)
MEASURE(SET_UP_KICKS, "set_up_kicks", STRIKING, SHARE, 0.06, "set kicks up less",
	"set kicks up more", "passes and shots made in several kicks",
	.doc = "Whether a pass or shot takes more than one kick.", .sketch = SKETCH_KICK)
MEASURE(KICK_POWER, "kick_power", STRIKING, RATIO, 0.04, "kicked more softly", "kicked harder",
	"share of full power in passes and shots",
	.doc = "The power of the last kick of a pass or shot.", .sketch = SKETCH_KICK)
MEASURE(PASS_AIM, "pass_aim", STRIKING, MEAN, 1, "passed straighter at the receiver",
	"passed wider of the receiver", "angle off him",
	.doc = "The angle, up to 30 degrees, between a pass and the place where its receiver would "
	       "come to rest.",
	.unit = "°", .sketch = SKETCH_KICK)
MEASURE(PASS_BIAS, "pass_bias", STRIKING, MEAN, 1.5,
	"aimed passes more to the left of the receiver",
	"aimed passes more to the right of the receiver", "angle to the right",
	.doc = "The same angle as pass_aim, counted as negative if the pass goes to the left.",
	.unit = "°", .has_side = true, .sketch = SKETCH_KICK)
MEASURE(RECEIVER_SWERVE, "receiver_swerve", STRIKING, MEAN, 0.08, "made receivers swerve less",
	"made receivers swerve more", "the receiver's change of course",
	.doc = "How far, up to 2 m, the receiver of his pass ends up beside the course that he had "
	       "taken two cycles after the kick.",
	.unit = " m", .better = -1, .sketch = SKETCH_KICK)
MEASURE(PASS_SPEED, "pass_speed", STRIKING, MEAN, 0.06, "passed more softly", "passed harder",
	"speed left at the target",
	.doc = "The speed that a pass has left when it reaches its target.", .unit = " m a cycle",
	.sketch = SKETCH_KICK)
MEASURE(TOUCH_AIM, "touch_aim", STRIKING, MEAN, 0.02, "aimed dribbling touches more truly",
	"aimed dribbling touches less truly", "the ball's distance from his line",
	.doc = "How far, up to 1.5 m, a dribbled ball rolls beside the line along which he then "
	       "runs.",
	.unit = " m", .better = -1, .sketch = SKETCH_KICK)
MEASURE(TOUCH_DRIFT, "touch_drift", STRIKING, MEAN, 0.02, "had to swerve less for dribbled balls",
	"kicked dribbled balls off course", "swerve to reach a dribbled ball",
	.doc = "How far, up to 1 m, a dribbler has to leave the line along which he set off, to "
	       "reach the ball again.",
	.unit = " m", .better = -1, .sketch = SKETCH_KICK)
MEASURE(TOUCH_PACE, "touch_pace", STRIKING, MEAN, 0.03,
	"played dribbling touches shorter than his run",
	"played dribbling touches further ahead of his run", "the ball's lead at the next touch",
	.doc = "How far the ball is ahead of him when he next plays it in a dribble.", .unit = " m",
	.sketch = SKETCH_KICK)
MEASURE(HOLD_SLIPS, "hold_slips", STRIKING, SHARE, 0.03, "let fewer held balls slip away",
	"let more held balls slip away", "share of holds",
	.doc = "Whether a kick that only holds the ball leaves it out of his reach.", .better = -1,
	.is_effect = true, .sketch = SKETCH_KICK)
MEASURE(SHOT_SPEED, "shot_speed", STRIKING, MEAN, 0.1, "shot more softly", "shot harder", "speed",
	.doc = "The speed of a shot.", .unit = " m a cycle", .better = 1, .sketch = SKETCH_KICK)
MEASURE(SHOT_MISS, "shot_miss", STRIKING, MEAN, 0.3, "placed shots nearer the post",
	"placed shots further from the post", "distance from the nearer post",
	.doc = "How far, up to 4 m, a shot is aimed from the point 1.5 m inside the nearer post.",
	.unit = " m", .sketch = SKETCH_KICK)

/* Measured in passing.c. */
MEASURE(PASS_RISK, "pass_risk", PASSING, RATIO, 0.015, "played safer passes",
	"played riskier passes", "chance of failing",
	.doc = "The chance that a pass fails, as it leaves the foot.", .better = -1,
	.sketch = SKETCH_KICK)
MEASURE(PASS_MARGIN, "pass_margin", PASSING, MEAN, 0.15, "played passes closer to opponents",
	"played passes further from opponents", "the nearest opponent's lateness",
	.doc = "By how many cycles, from -3 to 3, the best placed opponent is too late for a pass.",
	.unit = " cycles", .better = 1, .sketch = SKETCH_KICK)
MEASURE(PASS_LENGTH, "pass_length", PASSING, MEAN, 0.8, "passed shorter", "passed longer", "length",
	.doc = "The distance from a pass to its target.", .unit = " m", .sketch = SKETCH_KICK)
MEASURE(PASS_LEAD, "pass_lead", PASSING, MEAN, 0.4, "passed more to feet", "passed more into space",
	"distance from receiver to target",
	.doc = "The distance from the receiver of a pass to its target.", .unit = " m",
	.sketch = SKETCH_KICK)
MEASURE(PASS_ROOM, "pass_room", PASSING, MEAN, 0.4, "passed into tighter places",
	"passed into more open space", "room at the target",
	.doc = "The distance, up to 15 m, from the target of a pass to the nearest opponent.",
	.unit = " m", .sketch = SKETCH_KICK)
MEASURE(PASS_FORWARD, "pass_forward", PASSING, MEAN, 1, "passed backwards more",
	"passed forwards more", "ground gained", .doc = "How far upfield a pass goes.",
	.unit = " m", .sketch = SKETCH_KICK)
MEASURE(PASS_ACROSS, "pass_across", PASSING, MEAN, 3, "passed to the left more",
	"passed to the right more", "y of the target", .doc = "The y of the target of a pass.",
	.unit = " m", .has_side = true, .sketch = SKETCH_KICK)
MEASURE(PASSES_LOST, "passes_lost", PASSING, SHARE, 0.03, "had fewer passes go astray",
	"had more passes go astray", "share not completed",
	.doc = "Whether a pass is not completed.", .better = -1, .is_effect = true,
	.sketch = SKETCH_KICK)
MEASURE(PASS_SURPLUS, "pass_surplus", PASSING, RATIO, 0.03, "completed fewer passes than expected",
	"completed more passes than expected", "completed less expected",
	.doc = "1 for a completed pass and 0 for another, less its chance.", .better = 1,
	.is_effect = true, .sketch = SKETCH_KICK)
MEASURE(RECEIVES, "receives", SUPPORT, SHARE, 0.03, "got fewer passes", "got more passes",
	"share of the team's", .doc = "Whether a team-mate's pass is meant for him.",
	.is_effect = true, .sketch = SKETCH_BALL)
MEASURE(CAUGHT_OFFSIDE, "caught_offside", SUPPORT, SHARE, 0.01, "got caught offside less",
	"got caught offside more", "share of passes from the opponents' half",
	.doc = "Whether a pass to him from the opponents' half is whistled offside.", .better = -1,
	.is_effect = true, .sketch = SKETCH_OFFSIDE)

/* Measured in repertoire.c. */
MEASURE(THROUGH_BALLS, "through_balls", PASSING, SHARE, 0.015, "played fewer through balls",
	"played more through balls", "share of passes", .doc = "Whether a pass is a through ball.",
	.sketch = SKETCH_KICK)
MEASURE(CROSSES, "crosses", PASSING, SHARE, 0.05, "crossed less", "crossed more",
	"share of passes near the opponents' goal line",
	.doc = "Whether a pass from within 22.5 m of the opponents' goal line is a cross.",
	.sketch = SKETCH_KICK)
MEASURE(SHORT_PASSES, "short_passes", PASSING, SHARE, 0.04, "played fewer short passes",
	"played more short passes", "share under 7 m", .doc = "Whether a pass is under 7 m long.",
	.sketch = SKETCH_KICK)
MEASURE(LONG_PASSES, "long_passes", PASSING, SHARE, 0.03, "played fewer long passes",
	"played more long passes", "share over 20 m", .doc = "Whether a pass is over 20 m long.",
	.part_of = MEASURE_PASS_LENGTH, .sketch = SKETCH_KICK)
MEASURE(BACK_PASSES, "back_passes", PASSING, SHARE, 0.04, "played fewer back passes",
	"played more back passes", "share of passes",
	.doc = "Whether a pass goes within 45 degrees of straight back.", .sketch = SKETCH_KICK)
MEASURE(FORWARD_PASSES, "forward_passes", PASSING, SHARE, 0.04, "played fewer forward passes",
	"played more forward passes", "share of passes",
	.doc = "Whether a pass goes within 45 degrees of straight upfield.",
	.part_of = MEASURE_PASS_FORWARD, .sketch = SKETCH_KICK)
MEASURE(PASSES_TO_FEET, "passes_to_feet", PASSING, SHARE, 0.05, "played fewer passes to feet",
	"played more passes to feet", "share of passes",
	.doc = "Whether the target of a pass is within 1.5 m of its receiver.",
	.sketch = SKETCH_KICK)
MEASURE(SPACE_PASSES, "space_passes", PASSING, SHARE, 0.03, "played fewer passes far into space",
	"played more passes far into space", "share over 6 m from the receiver",
	.doc = "Whether the target of a pass is over 6 m from its receiver.",
	.part_of = MEASURE_PASS_LEAD, .sketch = SKETCH_KICK)
MEASURE(TIGHT_PASSES, "tight_passes", PASSING, SHARE, 0.04, "passed to marked places less",
	"passed to marked places more", "share of passes",
	.doc = "Whether an opponent is within 4 m of the target of a pass.", .sketch = SKETCH_KICK)
MEASURE(SHORT_TOUCHES, "short_touches", ON_BALL, SHARE, 0.04, "dribbled with short touches less",
	"dribbled with short touches more", "share played again within 2 cycles",
	.doc = "Whether he plays a dribbled ball again within 2 cycles, if he keeps it.",
	.sketch = SKETCH_KICK)
MEASURE(LONG_TOUCHES, "long_touches", ON_BALL, SHARE, 0.015,
	"knocked the ball far ahead less in dribbles",
	"knocked the ball far ahead more in dribbles",
	"touches that he chased for 8 cycles or more",
	.doc = "Whether he takes 8 cycles or more to play a dribbled ball again, if he keeps it.",
	.sketch = SKETCH_KICK)
MEASURE(BACK_TOUCHES, "back_touches", ON_BALL, SHARE, 0.04, "dribbled backwards less",
	"dribbled backwards more", "share of touches",
	.doc = "Whether a dribbling touch goes towards his own goal line.", .sketch = SKETCH_KICK)
MEASURE(DRIBBLES_OWN, "dribbles_own", ON_BALL, SHARE, 0.06, "dribbled less in the own half",
	"dribbled more in the own half", "share of kicks there",
	.doc = "Whether a kick in his own half is a dribbling touch.", .part_of = MEASURE_DRIBBLES,
	.sketch = SKETCH_KICK)
MEASURE(DRIBBLES_BOX, "dribbles_box", ON_BALL, SHARE, 0.06,
	"dribbled less near the opponents' goal line",
	"dribbled more near the opponents' goal line", "share of kicks there",
	.doc = "Whether a kick within 16.5 m of the opponents' goal line is a dribbling touch.",
	.part_of = MEASURE_DRIBBLES, .sketch = SKETCH_KICK)

/* Measured in choosing.c. */
MEASURE(SHOTS_TAKEN, "shots_taken", SHOOTING, SHARE, 0.1, "passed up good shots",
	"took more of the good shots", "share taken",
	.doc = "Whether he takes a shot that would score three times in ten or more.", .better = 1,
	.sketch = SKETCH_KICK)
MEASURE(SHOOTS_NEAR, "shoots_near", SHOOTING, SHARE, 0.1, "shot less from within 10 m",
	"shot more from within 10 m", "share of kicks there",
	.doc = "Whether a kick from within 10 m of the goal is a shot.", .sketch = SKETCH_KICK)
MEASURE(SHOOTS_FAR, "shoots_far", SHOOTING, SHARE, 0.03, "shot less from 10 to 20 m",
	"shot more from 10 to 20 m", "share of kicks there",
	.doc = "Whether a kick from 10 to 20 m of the goal is a shot.", .sketch = SKETCH_KICK)
MEASURE(SHOOTS_LONG, "shoots_long", SHOOTING, SHARE, 0.02, "shot less from 20 to 35 m",
	"shot more from 20 to 35 m", "share of kicks there",
	.doc = "Whether a kick from 20 to 35 m of the goal is a shot.", .sketch = SKETCH_KICK)
MEASURE(SHOT_DISTANCE, "shot_distance", SHOOTING, MEAN, 1.5, "shot from closer in",
	"shot from further out", "distance",
	.doc = "The distance from a shot to the centre of the goal.", .unit = " m",
	.sketch = SKETCH_KICK)
MEASURE(SHOTS_ON_TARGET, "shots_on_target", SHOOTING, SHARE, 0.1, "shot wide more",
	"shot wide less", "shots on target", .doc = "Whether a shot is not wide.", .better = 1,
	.is_effect = true, .sketch = SKETCH_KICK)
MEASURE(SHOT_SURPLUS, "shot_surplus", SHOOTING, RATIO, 0.1, "scored less than expected",
	"scored more than expected", "goals less expected, for each shot",
	.doc = "1 for a goal and 0 for another shot, less its chance.", .better = 1,
	.is_effect = true, .sketch = SKETCH_KICK)
MEASURE(SAVE_SURPLUS, "save_surplus", KEEPING, RATIO, 0.1, "saved fewer shots than expected",
	"saved more shots than expected", "saves less expected, for each shot",
	.doc = "For the keeper who faces a shot, its chance of scoring, less 1 if it does.",
	.better = 1, .is_effect = true, .sketch = SKETCH_COVER)
MEASURE(PASSES_PRESSED, "passes_pressed", ON_BALL, SHARE, 0.05, "passed less under pressure",
	"passed more under pressure", "share of such kicks",
	.doc = "Whether a kick with an opponent within 4 m is a pass.", .sketch = SKETCH_KICK)
MEASURE(PASSES_FREE, "passes_free", ON_BALL, SHARE, 0.05, "passed less when free",
	"passed more when free", "share of such kicks",
	.doc = "Whether a kick with no opponent within 4 m is a pass.", .sketch = SKETCH_KICK)
MEASURE(DRIBBLES, "dribbles", ON_BALL, SHARE, 0.06, "dribbled less", "dribbled more",
	"share of kicks", .doc = "Whether a kick is a dribbling touch.", .sketch = SKETCH_KICK)
MEASURE(HOLDS, "holds", ON_BALL, SHARE, 0.05, "held the ball less", "held the ball more",
	"share of kicks", .doc = "Whether a kick only holds the ball.", .sketch = SKETCH_KICK)
MEASURE(CLEARS, "clears", ON_BALL, SHARE, 0.04, "cleared the ball less", "cleared the ball more",
	"share of kicks in the own third", .doc = "Whether a kick in his own third is a clearance.",
	.sketch = SKETCH_KICK)
MEASURE(TIME_ON_BALL, "time_on_ball", ON_BALL, MEAN, 0.7, "released the ball sooner",
	"kept the ball longer", "time",
	.doc = "The cycles, up to 30, from his first touch to his last.", .unit = " cycles",
	.sketch = SKETCH_KICK)
MEASURE(DRIBBLE_SPEED, "dribble_speed", ON_BALL, MEAN, 0.05, "dribbled with softer touches",
	"dribbled with longer touches", "ball speed", .doc = "The speed of a dribbling touch.",
	.unit = " m a cycle", .sketch = SKETCH_KICK)
MEASURE(FORWARD_OWN, "forward_own", ON_BALL, RATIO, 0.06,
	"played the ball forwards less in the own third",
	"played the ball forwards more in the own third",
	"part of a pass or dribble that went upfield",
	.doc = "The cosine of the angle between a pass or dribbling touch in the own third and the "
	       "way upfield.",
	.sketch = SKETCH_KICK)
MEASURE(FORWARD_MIDDLE, "forward_middle", ON_BALL, RATIO, 0.06,
	"played the ball forwards less in midfield", "played the ball forwards more in midfield",
	"part of a pass or dribble that went upfield",
	.doc = "The cosine of the angle between a pass or dribbling touch in midfield and the way "
	       "upfield.",
	.sketch = SKETCH_KICK)
MEASURE(FORWARD_FINAL, "forward_final", ON_BALL, RATIO, 0.06,
	"played the ball forwards less on the way to the penalty area",
	"played the ball forwards more on the way to the penalty area",
	"part of a pass or dribble that went upfield",
	.doc = "The cosine of the angle between a pass or dribbling touch from the final third, "
	       "short of the penalty area, and the way upfield.",
	.sketch = SKETCH_KICK)
MEASURE(FORWARD_BOX, "forward_box", ON_BALL, RATIO, 0.06,
	"played the ball forwards less near the opponents' goal line",
	"played the ball forwards more near the opponents' goal line",
	"part of a pass or dribble that went upfield",
	.doc = "The cosine of the angle between a pass or dribbling touch near the opponents' goal "
	       "line and the way upfield.",
	.sketch = SKETCH_KICK)
MEASURE(INWARD_OWN, "inward_own", ON_BALL, RATIO, 0.06,
	"played the ball out to the wings more in the own third",
	"played the ball in to the centre more in the own third",
	"part of a pass or dribble that went inwards",
	.doc = "The cosine of the angle between a pass or dribbling touch in the own third and the "
	       "way to the middle of the pitch.",
	.sketch = SKETCH_KICK)
MEASURE(INWARD_MIDDLE, "inward_middle", ON_BALL, RATIO, 0.06,
	"played the ball out to the wings more in midfield",
	"played the ball in to the centre more in midfield",
	"part of a pass or dribble that went inwards",
	.doc = "The cosine of the angle between a pass or dribbling touch in midfield and the way "
	       "to the middle of the pitch.",
	.sketch = SKETCH_KICK)
MEASURE(INWARD_FINAL, "inward_final", ON_BALL, RATIO, 0.06,
	"played the ball out to the wings more on the way to the penalty area",
	"played the ball in to the centre more on the way to the penalty area",
	"part of a pass or dribble that went inwards",
	.doc = "The cosine of the angle between a pass or dribbling touch from the final third, "
	       "short of the penalty area, and the way to the middle of the pitch.",
	.sketch = SKETCH_KICK)
MEASURE(INWARD_BOX, "inward_box", ON_BALL, RATIO, 0.06,
	"played the ball out to the wings more near the opponents' goal line",
	"played the ball in to the centre more near the opponents' goal line",
	"part of a pass or dribble that went inwards",
	.doc = "The cosine of the angle between a pass or dribbling touch near the opponents' goal "
	       "line and the way to the middle of the pitch.",
	.sketch = SKETCH_KICK)
MEASURE(WING_PLAY, "wing_play", ON_BALL, MEAN, 1.5, "played through the centre more",
	"played down the wings more", "the ball's distance from the middle of the pitch",
	.doc = "How far from the pitch's long axis a pass or dribbling touch ends, if it starts "
	       "over 16.5 m from the opponents' goal line.",
	.unit = " m", .sketch = SKETCH_KICK)
MEASURE(TOUCHES_LOST, "touches_lost", ON_BALL, SHARE, 0.02, "lost fewer dribbles and holds",
	"lost more dribbles and holds", "share of those touches",
	.doc = "Whether a dribbling touch or a hold loses the ball.", .better = -1,
	.is_effect = true, .sketch = SKETCH_KICK)
MEASURE(RESTART_WAIT, "restart_wait", RESTARTS, MEAN, 5, "took set pieces sooner",
	"took set pieces later", "wait",
	.doc = "The cycles from the award of a set piece to its kick.", .unit = " cycles",
	.sketch = SKETCH_KICK)
MEASURE(RESTART_LENGTH, "restart_length", RESTARTS, MEAN, 2, "played set pieces shorter",
	"played set pieces longer", "length", .doc = "The length of the delivery of a set piece.",
	.unit = " m", .sketch = SKETCH_KICK)
MEASURE(RESTART_FORWARD, "restart_forward", RESTARTS, RATIO, 0.1,
	"played set pieces backwards more", "played set pieces forwards more",
	"part of the delivery that went upfield",
	.doc = "The cosine of the angle between the delivery of a set piece and the way upfield.",
	.sketch = SKETCH_KICK)
MEASURE(RESTARTS_LOST, "restarts_lost", RESTARTS, SHARE, 0.08, "gave fewer set pieces away",
	"gave more set pieces away", "share of set pieces",
	.doc = "Whether a set piece is lost at once.", .better = -1, .is_effect = true,
	.sketch = SKETCH_KICK)
MEASURE(CORNERS_LOST, "corners_lost", RESTARTS, SHARE, 0.2, "lost the ball from fewer corners",
	"lost the ball from more corners", "share of corners",
	.doc = "Whether a corner is lost at once.", .better = -1, .is_effect = true,
	.part_of = MEASURE_RESTARTS_LOST, .sketch = SKETCH_KICK)

/* The team's results. The first three follow from matches.csv. */
MEASURE(GOAL_DIFFERENCE, "goal_difference", RESULTS, MEAN, 0, .what = "goal difference",
	.better = 1)
MEASURE(WIN_RATE, "win_rate", RESULTS, SHARE, 0, .what = "games won", .better = 1)
MEASURE(CRASHES, "crashes", RESULTS, SHARE, 0, .what = "games with a crash or freeze", .better = -1)
MEASURE(ADJUSTED_GOAL_DIFFERENCE, "adjusted_goal_difference", RESULTS, MEAN, 0,
	.what = "adjusted goal difference", .better = 1)
MEASURE(GOALS, "goals", RESULTS, MEAN, 0, .what = "goals", .better = 1)
MEASURE(GOALS_AGAINST, "goals_against", RESULTS, MEAN, 0, .what = "goals against", .better = -1)

/* Columns of teams.csv, which follow the run of play. */
MEASURE(XG, "xg", TOTALS, MEAN, 0.3, "made fewer chances", "made more chances",
	.what = "expected goals", .better = 1, .is_effect = true)
MEASURE(XG_AGAINST, "xg_against", TOTALS, MEAN, 0.3, "allowed fewer chances",
	"allowed more chances", .what = "expected goals against", .better = -1, .is_effect = true)
MEASURE(SHOTS, "shots", TOTALS, MEAN, 1, "had fewer shots", "had more shots", .what = "shots",
	.better = 1, .is_effect = true)
MEASURE(SHOTS_AGAINST, "shots_against", TOTALS, MEAN, 1, "allowed fewer shots",
	"allowed more shots", .what = "shots against", .better = -1, .is_effect = true)
MEASURE(POSSESSION, "possession", TOTALS, RATIO, 0.03, "had the ball less", "had the ball more",
	.what = "possession", .is_effect = true)
MEASURE(TERRITORY, "territory", TOTALS, RATIO, 0.03, "was pinned back more",
	"pinned the opponents back more", .what = "ball in the opponents' half", .better = 1,
	.is_effect = true)
MEASURE(PASSES, "passes", TOTALS, MEAN, 10, "played fewer passes", "played more passes",
	.what = "passes", .is_effect = true)
MEASURE(ONETWOS_COMPLETED, "onetwos_completed", TOTALS, MEAN, 2, "completed fewer one-twos",
	"completed more one-twos", .what = "one-twos completed", .is_effect = true)
