// Makes one list of moments out of the rows of several tables.
'use strict';

/**
 * @typedef {Object} Arrow
 * @property {string} style did, plan or run.
 * @property {string} name
 * @property {Point} from
 * @property {Point} to
 */
/**
 * @typedef {Object} Moment
 * @property {string} kind As in its address: an event's name, onetwo, decision, chain...
 * @property {number} frame The key frame.
 * @property {number} first
 * @property {number} last
 * @property {string} side
 * @property {Array<string>} unums Of that side's players in it, the main one first.
 * @property {Array<string>} owners Those of them in whose own lists it stands.
 * @property {Array<string>} rivals Of the other side's.
 * @property {Array<string>} lists The keys of LISTS that it is in.
 * @property {string} mark Its class on the timeline.
 * @property {string} what
 * @property {string} who
 * @property {number=} worth In goals.
 * @property {boolean=} isTwin Another row tells the same, and stands for it among everything.
 * @property {number=} lingerAt The frame at which it stands still, so that its plan can be read.
 * @property {boolean=} endsInGoal
 * @property {?Array<number>=} route The ball's way is drawn from one frame to the other.
 * @property {?Deed=} deed What he did, in place of something better.
 * @property {Array<Arrow>} arrows
 * @property {?Point} at
 * @property {Row} row
 * @property {View=} cue The address that named it, if that added to it.
 * @property {Moment=} plain The same without those additions.
 * @property {string=} say Why the address shows it.
 * @property {string=} draw The key of Sketches.ALL that shows what `say` measures.
 * @property {number=} place In a playlist, from 1.
 * @property {Game=} game Likewise.
 * @property {Listing=} listing Likewise.
 * @property {string=} source Likewise, its address on its match's page.
 * @property {(function(): Promise<void>)=} load Likewise, until its game is there.
 * @property {Moment=} twin Likewise, one that is shown beside it.
 */

/** The lists to choose from: each one's name, and the heading of its column of worth. */
const LISTS = {
  episode: ['Episodes'],
  highlights: ['Highlights', 'Goals at stake'],
  goal: ['Goals'],
  shoot_out: ['Shoot-out'],
  shot: ['Shots', 'Expected goals'],
  onetwo: ['One-twos', 'Goals to gain'],
  missed: ['Missed one-twos', 'Goals to gain'],
  better: ['Poor choices', 'Goals to gain'],
  strike: ['Badly struck', 'Goals to gain'],
  decision: ['Poor choices and strikes', 'Goals to gain'],
  chain: ['Possessions', 'Peak chance of a goal'],
  set_piece: ['Set pieces'],
  pass: ['Passes'],
  lost: ['Passes lost'],
  through: ['Through balls and crosses'],
  duel: ['Tackles, interceptions, catches'],
  lapse: ['Marking lapses'],
  attack: ['Attacks', 'Peak chance of a goal'],
  fatigue: ['Ran out of stamina'],
  call: ['Fouls, cards, offsides'],
  squad: ['Substitutions, disconnects'],
  all: ['Everything'],
  cue: ['Playlist'],
};

/** @type {function(string=): string} */
const words = (name = '') => name.replaceAll('_', ' ');

const Moments = (() => {
  // In frames.
  const LEAD = 15, TAIL = 10, PLAIN_TAIL = 30, GOAL_LEAD = 60, SHOOT_OUT_LEAD = 80;
  const THROUGH_LEAD = 30, GOAL_WAIT = 25;

  const HIGHLIGHT_GOALS = 0.2;

  const join = (sign, ...unums) => unums.filter(Boolean).join(` ${sign} `);
  const number = cell => cell === undefined ? undefined : Number(cell);

  /** @return {Moment} */
  function make(kind, row, details) {
    const frame = Number(row.frame);
    const moment = {
      kind,
      row,
      frame,
      first: frame - LEAD,
      last: frame + PLAIN_TAIL,
      side: row.side,
      unums: [row.unum],
      rivals: [],
      lists: [kind],
      mark: 'tick',
      what: words(kind),
      who: row.unum ?? '',
      arrows: [],
      at: pointOf(row),
      ...details,
    };
    moment.owners ??= moment.unums.slice(0, 1);
    for (const name of ['unums', 'rivals', 'lists'])
      moment[name] = [...new Set(moment[name].filter(Boolean))];
    if (moment.lists.length && !moment.isTwin) moment.lists.push('all');
    moment.arrows =
        moment.arrows.filter(arrow => arrow && arrow.from !== null && arrow.to !== null);
    return moment;
  }

  const kick = row => ({
    last: Number(row.frame) + Number(row.steps ?? 0) + (row.outcome === 'goal' ? 0 : TAIL),
    rivals: [row.other_side !== row.side && row.other_unum],
    arrows: [{style: 'did', name: '', from: pointOf(row), to: pointOf(row, 'end_')}],
  });

  function pass(row) {
    const lost = !['completed', 'kept', 'stoppage', 'unfinished'].includes(row.outcome),
          real = kick(row);
    const name = row.cross === '1' ? 'cross' : row.through === '1' ? 'through ball' : 'pass';
    const meant = {style: 'plan', name: 'meant', from: pointOf(row), to: pointOf(row, 'target_')};
    return {
      ...real,
      first: row.frame - (name === 'through ball' ? THROUGH_LEAD : LEAD),
      unums: [row.unum, row.receiver],
      lists: ['pass', lost && 'lost', name !== 'pass' && 'through'],
      what: row.outcome === 'completed' ? name : `${name}, ${words(row.outcome)}`,
      who: join('→', row.unum, row.receiver),
      arrows: [lost && meant, {...real.arrows[0], name}],
    };
  }

  const duel = row => ({
    lists: ['duel'],
    what: [row.event, row.outcome].filter(Boolean).join(', '),
    rivals: [row.other_unum],
    last: Number(row.frame) + LEAD,
  });
  const call = row => ({first: row.frame - 2 * LEAD, last: Number(row.frame), lists: ['call']});

  const EVENTS = {
    pass,
    dribble: row => ({...kick(row), lists: []}),
    hold: row => ({...kick(row), lists: []}),
    clear: row => ({...kick(row), lists: ['duel'], what: 'clearance'}),
    shot: row => ({
      ...kick(row),
      unums: [row.unum, row.assist],
      lists: ['shot', row.outcome !== 'goal' && 'highlights'],
      mark: 'shot',
      what: `shot, ${words(row.outcome)}`,
      worth: number(row.xg),
    }),
    goal: row => ({
      first: row.frame - GOAL_LEAD,
      last: Number(row.frame),
      unums: [row.unum, row.assist],
      rivals: [row.outcome === 'own_goal' && row.other_unum],
      lists: ['goal', 'highlights'],
      mark: 'goal',
      what: row.outcome === 'own_goal' ? 'own goal' : 'goal',
      who: join('→', row.assist, row.unum),
    }),
    shoot_out: row => ({
      first: row.frame - SHOOT_OUT_LEAD,
      last: Number(row.frame),
      lists: ['shoot_out', 'highlights'],
      mark: row.outcome === 'scored' ? 'scored' : 'shot',
      what: `penalty ${row.outcome}`,
    }),
    tackle: duel,
    interception: duel,
    catch: duel,
    offside: call,
    foul: row => ({...call(row), what: words(row.offence ?? 'foul'), rivals: [row.other_unum]}),
    card: row => ({
      ...call(row),
      lists: ['call', 'highlights'],
      mark: `booking ${row.outcome === 'red' ? 'red' : 'yellow'}`,
      what: `${row.outcome} card`,
    }),
    substitution: () => ({lists: ['squad']}),
    disconnect: () => ({lists: ['squad', 'highlights'], mark: 'gone'}),
  };

  const onetwoArrows = (give, wall, back) =>
      [{style: 'plan', name: 'give', from: give, to: wall},
       {style: 'plan', name: 'return', from: wall, to: back},
       {style: 'run', name: 'run', from: give, to: back},
  ];

  /** A moment at which he did something other than the best: both are drawn. */
  function passedUp(row, unum, partner, plan, deed) {
    const own = deed?.kick, isTaken = own && own.other_side !== row.side;
    return {
      last: deed ? deed.last + TAIL : Number(row.frame) + 2 * TAIL,
      unums: [unum, partner, own?.receiver],
      rivals: [isTaken && own.other_unum, deed?.tackle?.unum],
      lingerAt: Number(row.frame),
      deed,
      route: own && [Number(row.frame), own.frame - 1],
      arrows: [
        ...plan,
        own && {
          style: 'did',
          name: `his ${row.did_words}`,
          from: pointOf(own),
          to: pointOf(own, 'end_')
        },
      ],
    };
  }

  function onetwo(row, deeds) {
    const [give, wall, back] = ['passer_', 'wall_', 'return_'].map(name => pointOf(row, name));
    const shared = {
      what: `one-two ${row.status}`,
      who: join('⇄', row.passer, row.wall),
      worth: number(row.unused),
      at: give,
    };
    if (row.status === 'missed') {
      const unseen = row.wall_in_view === '0', deed = deeds.after(row, row.passer, row.did);
      return {
        ...shared,
        ...passedUp(row, row.passer, row.wall, onetwoArrows(give, wall, back), deed),
        lists: ['missed', 'onetwo', 'highlights'],
        mark: 'missed',
        what: shared.what + (unseen ? ', unseen' : ''),
      };
    }
    const end = Math.max(Number(row.end_frame ?? 0), Number(row.frame));
    const played = {
      ...shared,
      last: end + TAIL,
      unums: [row.passer, row.wall],
      rivals: row.taken_out_unums?.split(' ') ?? [],
      lists: ['onetwo', row.return_on !== '0' && 'highlights'],
      mark: row.status === 'completed' ? 'completed' : 'attempted',
      route: [row.frame - 1, end],
    };
    if (row.return_on !== '1') return played;
    return {
      ...played,
      what: 'one-two, return missed',
      owners: [row.passer, row.wall],
      lingerAt: Number(row.return_on_frame),
      last: Math.max(end, Number(row.return_on_frame)) + TAIL,
      route: [row.frame - 1, Number(row.return_on_frame)],
      arrows: [{style: 'plan', name: 'return', from: wall, to: back}],
    };
  }

  function decision(row, deeds) {
    const from = pointOf(row), to = pointOf(row, 'best_'), isStrike = row.fault === 'strike';
    const unseen = !isStrike && row.seen === '0';
    const isOnetwo = row.best === 'onetwo';  // which has a row of its own among the highlights
    const plan = isOnetwo ?
        onetwoArrows(from, pointOf(row, 'wall_'), to) :
        [{style: 'plan', name: isStrike ? 'well struck' : `better: ${row.best_words}`, from, to}];
    return {
      ...passedUp(row, row.unum, row.best_unum, plan, deeds.after(row, row.unum)),
      isTwin: isOnetwo,
      lists: [
        isStrike ? 'strike' : 'better', 'decision',
        row.regret >= HIGHLIGHT_GOALS && !isOnetwo && 'highlights'
      ],
      mark: 'better',
      what: isStrike ? `${row.did_words}, badly struck` :
                       `${row.did_words}; better: ${row.best_words}${unseen ? ', unseen' : ''}`,
      worth: number(row.regret),
    };
  }

  const chain = row => ({
    first: row.frame - TAIL,
    last: Number(row.last_frame),
    unums: row.players?.split('>') ?? [],
    owners: row.players?.split('>') ?? [],
    what: `${{win: 'ball won', gift: 'given the ball'}[row.start] ?? words(row.start)} → ${
        words(row.end)}`,
    who: row.players?.split('>')[0] ?? '',
    worth: number(row.max_threat),
    route: [row.frame - 1, Number(row.last_frame)],
  });

  const setPiece = row => ({
    first: row.frame - TAIL,
    last: Number(row.frame) + 2 * PLAIN_TAIL,
    unums: [row.unum, row.receiver],
    arrows: [{style: 'did', name: '', from: pointOf(row), to: pointOf(row, 'end_')}],
    what: `${row.delivery ?? ''} ${words(row.kind)}, ${words(row.outcome)}`,
  });

  const attack = row => ({
    first: Math.max(Number(row.first_frame), row.frame - GOAL_LEAD),
    last: Number(row.end_frame),
    what: `${row.type} attack, ${words(row.outcome)}`,
    worth: number(row.peak_threat),
    route: [Math.max(Number(row.first_frame), row.frame - GOAL_LEAD), Number(row.end_frame)],
  });

  const lapse = row => ({
    last: Number(row.frame) + Number(row.cycles ?? 0) + TAIL,
    unums: [row.planned_marker],
    rivals: [row.opponent],
    what: `their ${row.opponent} ${words(row.lapse)} for ${row.cycles} cycles`,
    who: row.planned_marker ?? '',
  });

  const lostRunner = row => (
      {lists: ['lapse'], rivals: [row.runner, row.wall], what: `let their ${row.runner} run free`});

  function episode(row) {
    const side = row.attacking ?? row.side ?? 'l', isOurs = row.side === side;
    return {
      side,
      first: Number(row.frame),
      last: Number(row.last_frame),
      unums: [isOurs && row.unum],
      rivals: [!isOurs && row.unum],
      what: `episode ${row.episode}: ${row.outcome}, ${Story.count(row.steps, 'cycle')}`,
      who: isOurs ? row.unum ?? '' : '',
      endsInGoal: ['goal', 'conceded'].includes(row.outcome),
    };
  }

  const TABLES = [
    ['episodes', 'episode', episode],
    ['onetwos', 'onetwo', onetwo],
    ['decisions', 'decision', decision],
    ['chains', 'chain', chain],
    ['set_pieces', 'set_piece', setPiece],
    ['attacks', 'attack', attack],
    ['lapses', 'lapse', lapse],
    ['fatigue', 'fatigue', row => ({what: `out of ${row.cause}`})],
    ['lost_runners', 'lost_runner', lostRunner],
  ];

  /** What leads to a goal ends with the ball in the net, before the players line up again. */
  function endWithGoal(moment, goals) {
    if (moment.kind === 'episode') return;
    const goal = goals[countBefore(goals, moment.frame)];
    moment.endsInGoal = goal?.frame <= moment.last + (goal?.kind === 'goal' ? GOAL_WAIT : 0);
    if (moment.endsInGoal) moment.last = goal.frame;
  }

  /** What came before an episode, or after it, has nothing to do with it. */
  function keepToEpisode(moment, episodes) {
    const own = episodes[countBefore(episodes, moment.frame + 1) - 1];
    if (!own) return;
    moment.first = Math.max(moment.first, own.frame);
    moment.last = Math.min(moment.last, Math.max(moment.frame, own.last_frame));
  }

  return {
    /** @param {Object<string, Array<Row>>} rows @return {Array<Moment>} In order of time. */
    read(rows) {
      const events = rows.events.filter(row => Object.hasOwn(EVENTS, row.event));
      const deeds = new Deeds(rows.events);
      const moments = [
        ...events.map(row => make(row.event, row, EVENTS[row.event](row))),
        ...TABLES.flatMap(
            ([table, kind, detail]) => rows[table].map(row => make(kind, row, detail(row, deeds)))),
      ].sort((a, b) => a.frame - b.frame);

      Moments.trim(moments, moments, rows.episodes);
      return moments;
    },

    /**
     * Fits the ends of some moments to the goals among all, and to the episodes.
     * @param {Array<Moment>} some
     * @param {Array<Moment>} all
     * @param {Array<Row>} episodes
     */
    trim(some, all, episodes) {
      const goals = all.filter(
          ({kind, row}) => kind === 'goal' || (kind === 'shoot_out' && row.outcome === 'scored'));
      for (const moment of some) {
        endWithGoal(moment, goals);
        keepToEpisode(moment, episodes);
      }
    },

    /**
     * One that no row tells.
     * @param {number} frame
     * @param {string} side
     * @param {boolean} hasEnd Whether the caller knows when it ends.
     * @param {boolean=} isBrief
     * @return {Moment}
     */
    bare: (frame, side, hasEnd, isBrief) => make('frame', {frame, side}, {
      first: frame - (isBrief ? LEAD : THROUGH_LEAD),
      last: frame +
          (hasEnd      ? 0 :
               isBrief ? LEAD :
                         PLAIN_TAIL),
      lists: [],
      what: ''
    }),

    /** Orders the biggest first. */
    byWorth: (a, b) => (b.worth ?? -1) - (a.worth ?? -1),

    /**
       @param {Moment} moment @param {string} list @return {string} Empty if it has no such column.
         */
    worthText({worth}, list) {
      if (worth === undefined || !LISTS[list][1]) return '';
      return ['chain', 'attack'].includes(list) ? `${Math.round(100 * worth)}%` : worth.toFixed(3);
    },
  };
})();
