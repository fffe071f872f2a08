/* An agent that is told one scene instead of hearing a server, and prints what it then does. */
#include <onetwo_rcsc.hpp>

#include <rcsc/player/fullstate_sensor.h>
#include <rcsc/player/localization_default.h>
#include <rcsc/player/player_command.h>

#include <iostream>
#include <sstream>

namespace
{

struct Place {
	const char *who; /* side, number and type, as the server writes them */
	double x, y;
};

/* The right team has the ball, and a striker free. It attacks towards negative x. */
const Place PLACES[] = { { "r 7 0", -15, -12 }, { "r 3 0", 0, -10 }, { "r 11 0", -27, 2 },
	{ "l 1 g 0", -51, 0 }, { "l 4 0", -28, -20 }, { "l 9 0", -19.5, -15 } };

std::string full_state()
{
	std::ostringstream text;

	text << "(fullstate 1000 (pmode play_on) (vmode high normal) (count 0 0 0 0 0 0 0 0) "
		"(arm (movable 0) (expires 0) (target 0 0) (count 0)) (score 2 1) "
		"((b) -15.5 -12 -0.4 0.5)";
	for (const Place &place : PLACES)
		text << " ((p " << place.who << ") " << place.x << ' ' << place.y << " 0 0 "
		     << (place.who[0] == 'r' ? 180 : 0) << " 0 (stamina 7000 1 1 100000))";
	return text.str() + ")";
}

class Agent : public rcsc::PlayerAgent
{
      public:
	void look()
	{
		const rcsc::GameTime time(1000, 0);
		rcsc::FullstateSensor sensor;

		M_worldmodel.setLocalization(std::make_shared<rcsc::LocalizationDefault>());
		M_worldmodel.init("Ours", rcsc::RIGHT, 7, false, 15);
		M_worldmodel.updateGameMode(
			rcsc::GameMode(rcsc::GameMode::PlayOn, rcsc::NEUTRAL, time, 1, 2), time);
		sensor.parse(full_state().c_str(), rcsc::RIGHT, 15, time);
		M_worldmodel.updateAfterFullstate(sensor, M_effector, time);
		M_worldmodel.updateJustBeforeDecision(M_effector, time);
	}

	void wait_a_cycle()
	{
		M_worldmodel.updateJustBeforeDecision(M_effector, rcsc::GameTime(1001, 0));
	}

	void actionImpl() override
	{
		onetwo::Adviser adviser;

		std::cout << "acted " << adviser.act(this) << '\n';
		if (effector().bodyCommand())
			effector().bodyCommand()->toCommandString(std::cout) << '\n';
		std::cout << "ball goes " << effector().queuedNextBallVel().th().degree() << '\n';
	}
};

void print(const onetwo_scene &scene)
{
	std::cout << "kicker " << scene.kicker << " goals " << scene.goals[0] << ' '
		  << scene.goals[1] << " ball " << scene.ball_x << ' ' << scene.ball_y << '\n';
	for (int i = 0; i < ONETWO_PLAYERS; i++)
		if (scene.players[i].present)
			std::cout << "player " << i << " at " << scene.players[i].x << " goalie "
				  << scene.players[i].goalie << " age " << scene.players[i].age
				  << '\n';
}

} /* namespace */

int main()
{
	Agent agent;

	agent.look();
	print(onetwo::scene_of(agent.world()));
	agent.actionImpl();
	agent.wait_a_cycle();
	print(onetwo::scene_of(agent.world()));
}
