// What happens in a clip, in a few sentences, from the data attributes of its row in the list.
'use strict';

const tellStory = (() => {
	const REASONS = {
		give_lost : 'the give was lost',
		return_lost : 'the return was lost',
		return_not_played : 'the return never came',
		offside : 'the flag went up for offside',
	};
	const DEEDS = {
		pass : 'passed',
		shot : 'shot',
		dribble : 'dribbled',
		hold : 'held the ball',
		clear : 'cleared',
	};
	const ENDINGS = {
		lost : ', and the ball was lost',
		contested : ', and the ball was contested',
		stoppage : ', and play was stopped',
	};
	const SEQUELS = {
		goal : 'A goal followed.',
		shot : 'A shot followed.',
		loss : 'The ball was lost soon after.',
	};

	const goal = ({ outcome,
		unum,
		assist }) => [outcome === 'unseen' && 'The log does not show this goal.',
		outcome === 'own_goal' && 'An own goal.',
		unum && `${unum} scores${assist ? ` after a pass from ${assist}` : ''}.`,
	];

	const completed = ({ passer,
		wall,
		return_delay : delay,
		followed }) => [`${passer} gives to ${wall}, runs, and gets the ball back.`,
		delay === '0' && `${wall} returns it first time.`,
		delay > 0 && `${wall} takes ${delay} cycle${delay > 1 ? 's' : ''} over the return.`,
		SEQUELS[followed],
	];

	const attempted = ({
		passer,
		wall,
		reason
	}) => [`${passer} gives to ${wall} and runs, but ${REASONS[reason] ?? 'in vain'}.`];

	const missed = facts => {
		const { passer, wall, did_receiver : receiver, taken_out_unums : beaten } = facts;
		const [deed, ending] = (facts.did ?? '').split('_');
		const odds =
			facts.p_success ? `, ${Math.round(100 * facts.p_success)}% to succeed` : '';
		const instead = receiver === wall ? `He gave to ${wall} but did not go`
						  : `Instead he ${DEEDS[deed] ?? 'played on'}${
							    receiver ? ` to ${receiver}` : ''}`;

		return [
			`${passer} could have played a one-two with ${wall}` +
				`${beaten ? ` past ${beaten.split(' ').join(' and ')}` : ''}${
					odds}.`,
			`${instead}${ENDINGS[ending] ?? ''}.`,
			facts.wall_in_view === '0' && `${wall} was not in his view.`,
		];
	};

	const tellers = { goal, completed, attempted, missed };
	return facts => (tellers[facts.kind]?.(facts) ?? []).filter(Boolean).join(' ');
})();
