/*
 * libonetwo for an agent that is built on librcsc, such as helios-base. It needs C++11.
 * onetwo::Adviser plays the advice, and onetwo::scene_of fills in a scene for your own calls.
 */
#ifndef ONETWO_RCSC_HPP
#define ONETWO_RCSC_HPP

#include <onetwo.h>

#include <rcsc/common/player_type.h>
#include <rcsc/common/server_param.h>
#include <rcsc/player/player_agent.h>
#include <rcsc/player/say_message_builder.h>
#include <rcsc/player/soccer_action.h>
#include <rcsc/player/world_model.h>

#include <algorithm>
#include <memory>
#include <stdexcept>

namespace onetwo
{

inline void fill_server(onetwo_server &server)
{
	const rcsc::ServerParam &from = rcsc::ServerParam::i();

	server.ball_size = from.ballSize();
	server.ball_decay = from.ballDecay();
	server.player_accel_max = from.playerAccelMax();
	server.maxmoment = from.maxMoment();
	server.max_dash_power = from.maxDashPower();
	server.min_dash_power = from.minDashPower();
	server.dash_angle_step = from.dashAngleStep();
	server.side_dash_rate = from.sideDashRate();
	server.back_dash_rate = from.backDashRate();
	server.tackle_dist = from.tackleDist();
	server.tackle_width = from.tackleWidth();
	server.tackle_exponent = from.tackleExponent();
	server.catchable_area_l = from.catchAreaLength();
	server.catchable_area_w = from.catchAreaWidth();
	server.max_catch_angle = from.maxCatchAngle();
	server.ball_speed_max = from.ballSpeedMax();
	server.ball_accel_max = from.ballAccelMax();
	server.maxpower = from.maxPower();
	server.stamina_max = from.staminaMax();
	server.goal_width = from.goalWidth();
	server.half_time = from.halfTime();
	server.use_offside = from.useOffside();
}

inline void fill_type(const rcsc::PlayerType &from, onetwo_player_type &type)
{
	type.player_speed_max = from.playerSpeedMax();
	type.player_decay = from.playerDecay();
	type.inertia_moment = from.inertiaMoment();
	type.dash_power_rate = from.dashPowerRate();
	type.player_size = from.playerSize();
	type.kickable_margin = from.kickableMargin();
	type.catchable_area_l_stretch = from.catchAreaLengthStretch();
	type.extra_stamina = from.extraStamina();
	type.kick_power_rate = from.kickPowerRate();
	type.stamina_inc_max = from.staminaIncMax();
	type.effort_max = from.effortMax();
}

inline void fill_player(const rcsc::AbstractPlayerObject &from, onetwo_player &player)
{
	player.present = true;
	player.goalie = from.goalie();
	player.x = from.pos().x;
	player.y = from.pos().y;
	player.vx = from.vel().x;
	player.vy = from.vel().y;
	player.body = from.body().degree();
	if (from.playerTypePtr())
		fill_type(*from.playerTypePtr(), player.type);
	player.stamina = rcsc::ServerParam::i().staminaMax();
	player.effort = player.type.effort_max;
}

inline void fill_other(const rcsc::PlayerObject &from, onetwo_player &player)
{
	fill_player(from, player);
	if (!from.velValid())
		player.vx = player.vy = 0;
	if (from.isTackling())
		player.frozen =
			std::max(rcsc::ServerParam::i().tackleCycles() - 2 - from.tackleCount(), 0);
	/* What a team-mate called out is often older than librcsc counts it. */
	player.age = std::max(from.posCount(), std::min(from.seenPosCount(), from.posCount() + 4));
	player.body_age = from.bodyCount();
}

inline bool has_number(const rcsc::PlayerObject &player)
{
	return player.unum() >= 1 && player.unum() <= ONETWO_TEAM_PLAYERS;
}

/* A number is only a label to the library, so opponents take the right side's places in turn. */
inline void fill_others(const rcsc::WorldModel &world, onetwo_scene &scene)
{
	int next = ONETWO_TEAM_PLAYERS;

	for (const rcsc::PlayerObject *mate : world.teammatesFromSelf())
		if (has_number(*mate) && mate->posValid() && !mate->isGhost() &&
			!scene.players[mate->unum() - 1].present)
			fill_other(*mate, scene.players[mate->unum() - 1]);
	for (const rcsc::PlayerObject *opponent : world.opponentsFromSelf())
		if (opponent->posValid() && next < ONETWO_PLAYERS)
			fill_other(*opponent, scene.players[next++]);
}

inline onetwo_play play_of(const rcsc::GameMode &mode)
{
	switch (mode.type()) {
	case rcsc::GameMode::PlayOn:
		return ONETWO_OPEN_PLAY;
	case rcsc::GameMode::IndFreeKick_:
		return ONETWO_INDIRECT_FREE_KICK;
	case rcsc::GameMode::KickIn_:
	case rcsc::GameMode::CornerKick_:
	case rcsc::GameMode::GoalKick_:
		return ONETWO_BALL_OUT;
	default:
		return ONETWO_FREE_KICK;
	}
}

/* What the agent believes now. He is the scene's kicker, and his team has the left side's places.
 */
inline onetwo_scene scene_of(const rcsc::WorldModel &world)
{
	const rcsc::SelfObject &self = world.self();
	bool is_left = world.ourSide() == rcsc::LEFT;
	onetwo_scene scene;

	onetwo_scene_init(&scene);
	fill_server(scene.server);
	scene.ball_x = world.ball().pos().x;
	scene.ball_y = world.ball().pos().y;
	scene.ball_vx = world.ball().vel().x;
	scene.ball_vy = world.ball().vel().y;
	scene.kicker = std::min<int>(std::max(self.unum(), 1), ONETWO_TEAM_PLAYERS) - 1;
	scene.cycle = static_cast<int>(world.time().cycle());
	scene.goals[0] = is_left ? world.gameMode().scoreLeft() : world.gameMode().scoreRight();
	scene.goals[1] = is_left ? world.gameMode().scoreRight() : world.gameMode().scoreLeft();
	scene.play = play_of(world.gameMode());
	fill_player(self, scene.players[scene.kicker]);
	scene.players[scene.kicker].stamina = self.stamina();
	scene.players[scene.kicker].effort = self.effort();
	fill_others(world, scene);
	return scene;
}

/* Turns the neck to what he has not seen for longest, favouring one point. */
class Look : public rcsc::NeckAction
{
      public:
	/* `urge` is how many cycles' staleness of the whole view that point is worth. */
	Look(const rcsc::Vector2D &point, double urge) : point(point), urge(urge)
	{
	}

	bool execute(rcsc::PlayerAgent *agent) override
	{
		const rcsc::ActionEffector &effector = agent->effector();
		const rcsc::AngleDeg body = effector.queuedNextSelfBody();
		const rcsc::AngleDeg to_point = (point - effector.queuedNextSelfPos()).th();
		double half = effector.queuedNextViewWidth().width() / 2, best = 0, most = -1;

		for (double neck = rcsc::ServerParam::i().minNeckAngle();
			neck <= rcsc::ServerParam::i().maxNeckAngle(); neck += 10) {
			const rcsc::AngleDeg face = body + neck;
			double merit = (face - to_point).abs() < half - 10 ? urge : 0;

			/* What lies upfield matters twice as much as what lies behind. */
			for (int part = -2; part <= 2; part++)
				merit += std::min(agent->world().dirCount(face + part * half * 0.4),
						 8) *
					(3 + face.cos()) / 20;
			if (merit > most) {
				most = merit;
				best = neck;
			}
		}
		return agent->doTurnNeck(best - agent->world().self().neck().degree());
	}

	rcsc::NeckAction *clone() const override
	{
		return new Look(point, urge);
	}

      private:
	rcsc::Vector2D point;
	double urge;
};

/* Plays the library's advice. Each agent keeps one. */
class Adviser
{
      public:
	/* `path` names a file from `onetwo fit`. It throws std::runtime_error if that cannot be
	 * read. */
	explicit Adviser(const char *path = nullptr) : model(nullptr, onetwo_model_free)
	{
		char message[256];

		model.reset(onetwo_model_load(path, message, sizeof message));
		if (!model)
			throw std::runtime_error(message);
	}

	/*
	 * Call it once in each cycle. It returns true if it has kicked, or run for a one-two, and
	 * has set the neck. Otherwise the agent should act as usual.
	 */
	bool act(rcsc::PlayerAgent *agent)
	{
		const rcsc::WorldModel &world = agent->world();

		if (world.gameMode().type() != rcsc::GameMode::PlayOn || world.self().isFrozen() ||
			!world.self().posValid() || !world.ball().posValid()) {
			run_ends = 0;
			return false;
		}
		return world.self().isKickable() ? kick(agent) : run(agent);
	}

      private:
	std::unique_ptr<onetwo_model, void (*)(onetwo_model *)> model;
	rcsc::Vector2D run_target;
	long run_ends = 0; /* the cycle */

	bool kick(rcsc::PlayerAgent *agent)
	{
		const rcsc::WorldModel &world = agent->world();
		const rcsc::PlayerObject *mate = world.kickableTeammate();
		const onetwo_scene scene = scene_of(world);
		onetwo_advice advice;

		run_ends = 0;
		if ((mate && mate->distFromBall() < world.ball().distFromSelf()) ||
			!onetwo_advise(model.get(), &scene, &advice) || !advice.follow)
			return false;
		const onetwo_option &best = advice.options[0];

		if (!agent->doKick(best.kick_power, best.kick_direction))
			return false;
		agent->setIntention(nullptr);
		agent->setNeckAction(new Look(
			rcsc::Vector2D(best.x, best.y), best.choice == ONETWO_CARRY ? 1 : 10));
		if (best.choice == ONETWO_ONETWO) {
			run_target.assign(best.run_x, best.run_y);
			run_ends = world.time().cycle() + 1 + best.run_steps;
		}
		if ((best.choice == ONETWO_PASS || best.choice == ONETWO_ONETWO) && !best.sets_up)
			agent->addSayMessage(new rcsc::PassMessage(best.receiver + 1,
				rcsc::Vector2D(best.x, best.y),
				agent->effector().queuedNextBallPos(),
				agent->effector().queuedNextBallVel()));
		return true;
	}

	bool run(rcsc::PlayerAgent *agent)
	{
		const rcsc::WorldModel &world = agent->world();
		onetwo_command command;

		if (world.time().cycle() >= run_ends)
			return false;
		const onetwo_scene scene = scene_of(world);

		if (!onetwo_run(model.get(), &scene, run_target.x, run_target.y, &command) ||
			command.kind == ONETWO_RUN_IS_OVER) {
			run_ends = 0;
			return false;
		}
		agent->setNeckAction(new Look(world.ball().pos() + world.ball().vel(), 10));
		/* The wall is seldom looking his way. */
		agent->addSayMessage(new rcsc::SelfMessage(world.self().pos() + world.self().vel(),
			world.self().body(), world.self().stamina()));
		return command.kind == ONETWO_DASH ? agent->doDash(command.argument)
						   : agent->doTurn(command.argument);
	}
};

} /* namespace onetwo */

#endif
