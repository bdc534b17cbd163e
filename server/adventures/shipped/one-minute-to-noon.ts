import { prose, type Manuscript } from './writing';

const chapter = 'One Minute to Noon';

const jack = (id: string, name: string, alias: string, notes: string) => ({
  id,
  name,
  alias,
  notes,
  look: { colour: 'gold', emblem: 'hammer' },
  description: 'Seven feet of painted brass, with a hammer and a fixed smile.',
  attributes: { body: 3, agility: 0, intellect: 0 },
  skills: [{ name: 'Fighting', level: 2 }],
  woundLimit: 2,
  attacksWith: { skill: 'Fighting' },
  defendsWith: { skill: 'Fighting' },
});

/** Most calls are on attributes, since skills in this game are whatever a player writes in. */
export const oneMinuteToNoon: Manuscript = {
  id: 'one-minute-to-noon',
  preset: '2d6',
  name: chapter,
  description: 'The town clock stopped three days ago, and so did the sun.',
  contents: {
    game: '2d6',
    scenes: [
      {
        id: 'square',
        chapter,
        title: 'Larkhollow market',
        text: prose`
          The sign says *Larkhollow, 1,040 souls, Please Shut The Gate.* You left the last village at dusk, so it is odd
          to walk in under a blazing midsummer sun.

          The whole town is in the square, red-eyed and peeling. The cockerels have lost their voices. Above it all
          stands a splendid clock, with its hands at one minute to twelve.

          A woman in a chain of office and a nightcap takes you by the sleeve. “Three days,” she says. “Three days it
          has been nearly lunchtime. Are you any good with clocks?”`,
        gmText: prose`
          **Begin** by reading the text aloud. Ask each player what their character misses most about the night.
          Whenever someone tries what a prepared call covers, send it.

          **The truth.** Twenty years ago the clockmaker, [[Osric Venn]], borrowed twenty years of life for his dying
          baby. The debt falls due when the clock strikes twelve today, and he has not that much left. The baby,
          [[Linnet Venn]], found the contract and jammed the clock. He built it so well that the sun keeps time by it.

          - [[Mayor Dimmock]] offers thirty marks. The tower is bolted from inside, and the clockmaker will not answer
          his door. She hands out [[A proclamation]].
          - [[Mr Tally]] waits on a bench, in grey. He tells anyone who asks that he has an appointment at noon.
          - **On a Botch,** someone lets slip the word “bedtime”, and the crowd turns ugly.

          **Start the clock of tempers.** Fill a segment for each Botch, and when nobody passes a call. They still learn
          what they need, the slow way. If it fills, the town is too cross to be generous: −2 to win it over at the end.`,
        cast: ['mayor', 'tally'],
        handouts: ['proclamation'],
        items: [{ name: 'The mayor’s parasol', note: 'Lent, not given. Surprisingly stout.' }],
        clocks: [{ name: 'Tempers fray', size: 4, secret: false }],
      },
      {
        id: 'shop',
        chapter,
        title: 'The clockmaker’s shop',
        text: prose`
          The shutters are up and the door is locked. Through a crack you can see two hundred clocks, every pendulum
          leaning the same way, like barley in a wind.

          Everything has a paper label: *For the baker. For the school. For Linnet, when she is less angry.* The floor
          has been swept. At the bench an old man sits in his best suit, with his hat on his knees, like someone who is
          waiting for a coach.`,
        gmText: prose`
          **Getting in.** They can pick the lock, or knock until [[Osric Venn]] feels rude. He makes tea, and says that
          nothing is the matter.

          - **[[The contract]]** is in the cuckoo clock. Show it when they find it or win him over. If they do neither,
          he asks them to carry it up to his daughter, so that she will see that it is all quite fair.
          - **Let the players read it closely.** There are three ways out: others may share the debt; the clock might
          strike some other number; or Mr Tally might be tempted to a wager. Any fourth that they find is good too.
          - **On a Botch,** all two hundred clocks go off at once.

          Osric has never asked for help, because he did not like to be a bother. He gives them the winding key, and a
          warning: Linnet has set the two brass bell-strikers to guard the stairs.`,
        cast: ['osric'],
        handouts: ['contract'],
        items: [
          { name: 'Winding key', note: 'Opens the hatch in the tower, and fits the back of a brass jack.' },
          { name: 'Flask of clock oil', note: 'Very slippery. Good for +2, once, if you can say how.' },
        ],
      },
      {
        id: 'works',
        chapter,
        title: 'Inside the clock',
        text: prose`
          A ladder climbs through wheels as big as millstones, all straining, all still. The whole tower hums like a
          held breath. Far up, a crowbar has been driven through the works, and a young woman sits beside it with her
          arms folded.

          “Go away,” she calls. “It’s a lovely day. It can go on being one.”

          On the landing between you, two brass giants turn their painted smiles, and raise their hammers.`,
        gmText: prose`
          **Start a fight** with the party, [[Ding]] and [[Dong]]. The jacks only want to put people outside.

          - **An attack** is a contest, with any stat that the player can make a case for. The loser takes a wound. A
          jack stops at two. A character with three is hung by the belt from the minute hand.
          - **The winding key** stops a jack at once, for whoever gets behind it.
          - **The jacks cannot resist a bell.** Anything that chimes draws both hammers for a round.
          - **On a Botch,** a sleeve catches in the wheels, and something dear goes up with it.

          **[[Linnet Venn]]** calls the jacks off if anyone is badly hurt. She has not slept, and she knows that this
          cannot last. She will draw the crowbar for any plan that might save her father. If the players have none, she
          wonders aloud who the “any others” in the contract could be.`,
        cast: ['ding', 'dong'],
        items: [{ name: 'Linnet’s crowbar', note: 'It has held up the sun, and is slightly bent.' }],
      },
      {
        id: 'noon',
        chapter,
        title: 'Noon',
        text: prose`
          *Tick.*

          A breeze crosses the square for the first time in three days. A thousand faces turn up to the clock. The old
          clockmaker has come out in his best suit, and the crowd makes room for him without knowing why.

          The man in grey gets up from his bench, brushes off his knees, and opens a ledger. “No harm done,” he says.
          “I make it sixty seconds. Has anyone anything to add?”`,
        gmText: prose`
          **Go round the table once.** Each player has time for one thing, and each good idea gives +1 to the call that
          settles it.

          - **Share the debt.** Twenty years is 1,040 weeks: one week from every soul in town. Ask each player for a
          line of the speech, and then call it.
          - **Strike thirteen.** Someone must swing a hammer in perfect time. [[Mr Tally]] admires a technicality, and
          says that he will call again next midsummer.
          - **Double or quits.** He cannot refuse a riddle. Whoever loses to him owes a year.

          **If it fails,** the debt is still short by one year for each character. Ask who will pay, and give them a
          grey lock of hair. If nobody will, Osric shakes hands all round and walks off with Mr Tally, talking of
          escapements.

          **To end,** the sun goes down like a dropped plate, and three nights arrive at once. Give the rewards, and ask
          each player what their character dreams.`,
        cast: ['tally', 'osric', 'linnet', 'mayor'],
        items: [
          { name: 'Silver mark', quantity: 30, note: 'Counted out by a mayor who is already asleep.' },
          { name: 'A spare minute', note: 'In a pillbox, from Osric. Open it to roll any one check again.' },
          { name: 'Mr Tally’s card', note: 'On the back: “You interest me. There is a matter in the capital.”' },
        ],
      },
      {
        id: 'proclamation',
        kind: 'handout',
        chapter,
        title: 'A proclamation',
        text: prose`
          **To all 1,040 souls of Larkhollow.** Until further notice:

          - It is Tuesday.
          - Lunch is at noon, and may not be brought forward.
          - Persons hired by the day are asked to be reasonable.
          - We have always shared our troubles in this town, and shall share this one.

          *H. Dimmock, Mayor*`,
      },
      {
        id: 'contract',
        kind: 'handout',
        chapter,
        title: 'The contract',
        text: prose`
          > **Lent** to Osric Venn, for the use of his infant daughter: twenty years, of fifty-two weeks each.

          > **To be repaid** from his own life, or from those of any others who freely offer, when the clock of
          Larkhollow strikes twelve, neither more nor less, on the twentieth midsummer hence.

          > **The lender** reserves the right to accept a sporting wager.

          The ink is grey, and still wet.`,
        gmText: 'Each paragraph is a clue. Twenty times fifty-two is the number on the town’s sign.',
      },
    ],
    characters: [
      {
        id: 'mayor',
        name: 'Mayor Dimmock',
        alias: 'The mayor',
        look: { colour: 'violet', emblem: 'crown' },
        description: 'A chain of office, a nightcap, and no sleep since Tuesday, which it still is.',
        notes: 'Wants to go to bed. Loses the ends of her sentences. Will be the first to offer a week.',
        attributes: { spirit: 2, mind: 2 },
      },
      {
        id: 'tally',
        name: 'Mr Tally',
        alias: 'The man in grey',
        look: { colour: 'black', emblem: 'book' },
        description: 'Neat, patient and not at all sunburnt.',
        notes:
          'Wants the books to balance, and does not mind how. Never lies and never hurries. Weapons pass through him, for which he apologises.',
        gear: 'A ledger, a pencil',
        attributes: { intellect: 3, mind: 6 },
      },
      {
        id: 'osric',
        name: 'Osric Venn',
        alias: 'The clockmaker',
        look: { colour: 'brown', emblem: 'cog' },
        description: 'Seventy years old, in a suit that he has been saving.',
        notes: 'Wants no fuss. Thinks that it was the best bargain he ever made. Changes the subject to tea.',
        attributes: { intellect: 3, spirit: 2 },
        skills: [{ name: 'Clockwork', level: 6 }],
      },
      {
        id: 'linnet',
        name: 'Linnet Venn',
        alias: 'The young woman',
        look: { colour: 'red', emblem: 'sun' },
        description: 'Twenty years old, oil to the elbows, and furious.',
        notes: 'Wants her father to live. Is rude so as not to cry. Will offer her own years, which he will not allow.',
        attributes: { intellect: 2, mind: 3 },
        skills: [{ name: 'Clockwork', level: 4 }],
      },
      jack('ding', 'Ding', 'The first brass jack', 'Strikes high, and bows after every blow.'),
      jack('dong', 'Dong', 'The second brass jack', 'Strikes low, always just after Ding.'),
    ],
    calls: [
      {
        scene: 'square',
        stat: { attribute: 'spirit' },
        difficulty: 8,
        reason: 'Get sense out of the townsfolk',
        clue: 'Old Venn has mended something for every house in town, and never sent a bill. Last week he began giving his tools away. His daughter has not been seen since the clock stopped.',
      },
      {
        scene: 'square',
        stat: { attribute: 'mind' },
        difficulty: 9,
        reason: 'Look the man in grey in the eye',
        clue: 'He has a long evening shadow, the only one in the square. The page of his ledger reads: “Venn, O. Twenty years. Noon.”',
      },
      { scene: 'shop', stat: { skill: 'Lockpicking' }, difficulty: 8, goal: 'any', reason: 'Open a clockmaker’s lock' },
      {
        scene: 'shop',
        stat: { attribute: 'intellect' },
        difficulty: 8,
        reason: 'Find what does not belong',
        clue: 'One clock has no label. Behind its cuckoo is a folded grey paper, blotted with someone’s tears.',
      },
      {
        scene: 'shop',
        stat: { attribute: 'spirit' },
        difficulty: 9,
        reason: 'Win the old man’s trust',
        clue: '“She was four days old, and the doctor had put his coat on. Then a man in grey knocked. I would sign it again.” He has never told a soul, or asked one for help.',
      },
      { scene: 'works', stat: { attribute: 'agility' }, difficulty: 9, reason: 'Slip behind a jack with the key' },
      {
        scene: 'works',
        stat: { attribute: 'intellect' },
        difficulty: 9,
        reason: 'Study the striking wheels',
        clue: 'The jacks will go for anything that chimes. And nothing counts the strokes but the bell itself: one more blow, right on the beat, would make it thirteen.',
      },
      {
        scene: 'works',
        stat: { attribute: 'body' },
        difficulty: 9,
        goal: 'any',
        reason: 'Draw the crowbar without losing a finger',
      },
      {
        scene: 'noon',
        stat: { attribute: 'spirit' },
        difficulty: 8,
        goal: 'most',
        reason: 'Ask the town for a week each',
      },
      {
        scene: 'noon',
        stat: { attribute: 'agility' },
        difficulty: 11,
        goal: 'any',
        reason: 'Strike thirteen, right on the beat',
      },
    ],
    contests: [
      {
        scene: 'noon',
        reason: 'A riddle, for double or quits',
        sides: [{ stat: { attribute: 'intellect' } }, { character: 'tally', stat: { attribute: 'intellect' } }],
      },
    ],
  },
};
