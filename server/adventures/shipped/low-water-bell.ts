import { prose, type Manuscript } from './writing';

const chapter = 'The Low-Water Bell';

const wrecker = (id: string, name: string, alias: string, notes: string) => ({
  id,
  name,
  alias,
  notes,
  look: { colour: 'black', emblem: 'anchor' },
  description: 'Tarred coat, sacking round the boots, a scarf up to the eyes.',
  gear: 'A boathook',
  attributes: { strength: 4 },
  skills: [{ name: 'Brawl', level: 3 }],
  points: 1,
  woundLimit: 1,
});

/** Its difficulties suit the ready-made characters: the right one passes for nothing or little, and others must pay. */
export const lowWaterBell: Manuscript = {
  id: 'low-water-bell',
  preset: 'diceless',
  name: chapter,
  description: 'Fog, a turning tide, and a coach on the sands with no bell to steer by.',
  contents: {
    game: 'Diceless',
    scenes: [
      {
        id: 'inn',
        chapter,
        title: 'The Last Dry Step',
        text: prose`
          The inn stands where the road gives up. Beyond it lie three miles of sand, and then the island. Every dusk a
          bell rings from a tower halfway out, and travellers walk toward the sound.

          Tonight there is fog, a good fire, and a gentleman in a green coat who is buying for the whole room. It has
          been dusk for some time.

          The door bangs open on a small boy, wet to the waist. “Gran hasn’t rung the bell,” he says. “And the coach
          has already started across.”`,
        gmText: prose`
          **Begin** by reading the text aloud. Ask each player why their character must reach the island. Whenever
          someone tries what a prepared call covers, send it.

          **The truth.** The man in green, [[Corvin Ashlock]], is Warden of Wrecks, and keeps a third of whatever the
          sands swallow. His wreckers have silenced the bell and lit a false lamp, to draw the island’s coach into the
          quicksand. It carries the harbour dues and nine people. Ashlock is here to be seen.

          - [[Pip Tarry]] begs for help. He knows that the poles mark the safe way, and gives the party
          [[The sands rhyme]].
          - Ashlock advises everyone, kindly, to wait for morning. If he is caught in a lie, he laughs and goes to see
          to his horse. Either way, he rides round by the dunes.
          - The landlady lends a lantern and a rope.

          **Start the tide clock** when they go. Fill a segment for each new scene, and whenever a failure costs time.
          A failure never ends the story. If the clock fills, the coach is already sinking when they reach it.`,
        cast: ['pip', 'ashlock'],
        handouts: ['rhyme'],
        items: [
          { name: 'Storm lantern', note: 'Lights five paces of fog. It has a shutter.' },
          { name: 'Long rope', note: 'Twenty fathoms, and the landlady wants it back.' },
        ],
        clocks: [{ name: 'The tide comes in', size: 6, secret: false }],
      },
      {
        id: 'sands',
        chapter,
        title: 'The sands',
        text: prose`
          Fifty steps out, the inn is gone. There is ribbed sand, and your own breath, and a line of tall poles, each
          just in sight of the last.

          After a mile the poles bend away to the left, toward a steady yellow light. The walking looks easier that
          way. Somewhere off to the right, where there are no poles at all, something is knocking on wood: three
          knocks, and a rest, and three knocks.`,
        gmText: prose`
          **The poles have been moved.** They now lead to the Kettle, a quicksand. The rhyme gives it away: the true
          tower shows no light. Award a point to a player who works that out.

          - **If they follow the light,** the first of them sinks to the thighs. Call for Strength. On a failure they
          get out all the same, but fill a segment and take a boot.
          - **The knocking** comes from a refuge hut on stilts. [[Maud Tarry]] is padlocked inside, with a broken wrist
          and a foul temper. Breaking the door down always works, and fills a segment.

          Maud was carried here by two wreckers with boathooks. She says that nobody could have got into her tower without a
          key, and then will not say who has the other one. If they tend her wrist, she does.

          She gives them her horn, and points the way to the tower.`,
        cast: ['maud'],
        items: [{ name: 'Maud’s horn', note: 'The coach horses know it. One blast stops them dead, once.' }],
      },
      {
        id: 'tower',
        chapter,
        title: 'The bell tower',
        text: prose`
          The tower comes out of the fog all at once, black and bearded with weed to twice your height. The door is
          barred from within. Water has begun to run in the ribs of the sand.

          High above, the great bell is swinging. You can hear the wheel creak and the rope slap, over and over, as if
          someone were hauling with all their strength. It makes no other sound.`,
        gmText: prose`
          **On the rope is [[Joss Tarry]],** Maud’s son and Pip’s father. He let the wreckers in to clear a debt, having
          been told that the coach would carry only silver. They took the clapper away. Then he heard a child singing
          out on the sands, and he has been ringing a dumb bell ever since.

          - **Getting in.** They can climb to the belfry or talk Joss into lifting the bar. If both fail, he opens when
          he hears his son’s name, and a segment fills.
          - **Joss** expects to hang. Treated gently, he hands over [[A note in green ink]] and offers to come along.
          - **The bell** can be struck with the maul from the cellar, or with anything heavy that the players think of.
          A good blow turns the coach a little: empty one segment.

          The bell alone will not do. While the false lamp burns, the driver will trust his eyes. Someone has to put it
          out.`,
        cast: ['joss'],
        handouts: ['note'],
        items: [{ name: 'Iron maul', note: 'For driving poles. Gives +1 to ring a bell or to break a thing.' }],
      },
      {
        id: 'kettle',
        chapter,
        title: 'The false light',
        text: prose`
          The lamp hangs from a mast on a bank of shingle. In front of it the sand lies perfectly smooth, and shivers
          when you step near. Two figures lean on boathooks beside a flat boat. A third, in a green coat, is looking at
          his watch.

          Out in the fog, harness jingles. A child’s voice is singing a counting song, and it is getting louder.

          “I did suggest that you wait for morning,” says the gentleman. “Shall we say fifty crowns each?”`,
        gmText: prose`
          **Start a fight** with the party, [[Corvin Ashlock]], [[Gull]] and [[Big Annis]], unless they take the money.
          The coach reaches the quicksand at the end of round three, or at once if the tide clock is full.

          - **An attack** is a contest, and one wound puts a wrecker out of it. Wounds are grave in this game, so a
          player’s character is only Winded by a first loss, and wounded by the next.
          - **The lamp** takes a turn and the call to climb. Maud’s horn buys one more round.
          - **Words work too.** Ashlock’s note, read aloud, gives +2 to turn the wreckers.
          - **If the coach goes in,** call for Strength, with +2 if they have taken the boat. Anyone who fails still saves
          a passenger, and chooses between a wound and losing the silver.

          **To end,** ask what they tell the island’s magistrate about Joss. Give the reward, award everyone 3 points,
          and let each player say where their character is when the bell rings the next evening.`,
        cast: ['ashlock', 'gull', 'annis'],
        items: [
          { name: 'Silver crown', quantity: 40, note: 'The island’s thanks.' },
          {
            name: 'Ashlock’s watch',
            note: 'It tells the tides. Inside the lid are five dates, and four are struck out.',
          },
          { name: 'Bell clapper', note: 'Found in the boat. As heavy as a child.' },
        ],
      },
      {
        id: 'rhyme',
        kind: 'handout',
        chapter,
        title: 'The sands rhyme',
        text: prose`
          Every child on this shore can say it.

          > Pole to pole and never roam,<br>Ears, not eyes, will bring you home.<br>The tower has a tongue, but never a
          spark:<br>Who walks to a light will lie in the dark.`,
      },
      {
        id: 'note',
        kind: 'handout',
        chapter,
        title: 'A note in green ink',
        text: prose`
          > Tarry,<br>Leave the tower unlocked on Thursday and your thirty crowns are forgotten. Do not fret about my
          two helpers talking. The boat will be heavy coming home, and has room for only one.<br>C. A.`,
        gmText: 'Neither wrecker can read, and neither has been told about the boat.',
      },
    ],
    characters: [
      {
        id: 'pip',
        name: 'Pip Tarry',
        alias: 'A small boy',
        look: { colour: 'sky', emblem: 'lantern' },
        description: 'Eight years old, and trying hard not to cry.',
        notes: 'Wants someone to go now. Tugs sleeves. If he is left at the inn, he follows at a distance.',
        attributes: { strength: 1, constitution: 2 },
        skills: [{ name: 'Sneak', level: 3 }],
      },
      {
        id: 'ashlock',
        name: 'Corvin Ashlock',
        alias: 'The gentleman in green',
        look: { colour: 'green', emblem: 'coins' },
        description: 'Warden of Wrecks. A warm voice, a fine coat, and a watch that he consults often.',
        notes:
          'Wants the silver, and to be thought well of. Never raises his voice. Fights only when cornered, and gives up at his second wound.',
        gear: 'A sword cane, a watch',
        attributes: { personality: 5, intelligence: 4 },
        skills: [
          { name: 'Deceive', level: 4 },
          { name: 'Weapons: Sword cane', level: 4 },
        ],
        points: 3,
        woundLimit: 2,
      },
      {
        id: 'maud',
        name: 'Maud Tarry',
        alias: 'An old woman',
        look: { colour: 'gold', emblem: 'bell' },
        description: 'Keeper of the bell for forty-one years, and a little deaf.',
        notes: 'Wants the bell rung, and her son kept out of it. Shouts everything. Calls everyone “child”.',
        attributes: { strength: 4 },
        skills: [{ name: 'Lore: The sands', level: 5 }],
      },
      {
        id: 'joss',
        name: 'Joss Tarry',
        alias: 'The man on the rope',
        look: { colour: 'brown', emblem: 'key' },
        description: 'A big, stooping man, whose palms are bleeding.',
        notes:
          'Wants to undo it. Looks at nobody. If he comes to the fight, he holds one wrecker for as long as it lasts.',
        attributes: { strength: 5 },
        skills: [{ name: 'Grapple', level: 3 }],
      },
      wrecker(
        'gull',
        'Gull',
        'A thin wrecker',
        'Wants his share. Laughs when he is frightened, and runs if Annis does.',
      ),
      wrecker(
        'annis',
        'Big Annis',
        'A broad wrecker',
        'Was told that the coach would be empty. The singing troubles her.',
      ),
    ],
    calls: [
      {
        scene: 'inn',
        stat: { skill: 'Scan' },
        difficulty: 4,
        reason: 'Size up the gentleman in green',
        clue: 'He says that he has sat here since noon, but there is wet sand in the seams of his boots. He looked at his watch before the boy spoke.',
      },
      {
        scene: 'inn',
        stat: { attribute: 'personality' },
        difficulty: 5,
        reason: 'Get the regulars talking',
        clue: 'The gentleman is Corvin Ashlock, Warden of Wrecks. A third of anything lost on the sands is his by law. Tonight’s coach carries the whole year’s harbour dues.',
      },
      {
        scene: 'sands',
        stat: { skill: 'Tracking' },
        difficulty: 3,
        reason: 'Read the sand around the poles',
        clue: 'These poles were set today. The old holes run on to the right, and so do the tracks of two people who carried something that kicked.',
      },
      {
        scene: 'sands',
        stat: { attribute: 'strength' },
        difficulty: 6,
        goal: 'any',
        reason: 'Haul a friend out of the quicksand',
      },
      {
        scene: 'sands',
        stat: { skill: 'Lockpicking' },
        difficulty: 5,
        goal: 'any',
        reason: 'Open the padlock on the hut',
      },
      {
        scene: 'sands',
        stat: { skill: 'First Aid' },
        difficulty: 3,
        goal: 'any',
        reason: 'Splint the old woman’s wrist',
        clue: 'She speaks low, for once, and only to you. “My Joss has the other key. He owes that man money. He’s a fool, child, but he’s no murderer.”',
      },
      { scene: 'tower', stat: { skill: 'Climb' }, difficulty: 4, goal: 'any', reason: 'Climb the weed to the belfry' },
      {
        scene: 'tower',
        stat: { skill: 'Diplomacy' },
        difficulty: 4,
        goal: 'any',
        reason: 'Talk the ringer down',
        clue: 'He tells you through the door: there are two of them, at the lamp, with the clapper in their boat. The big one was promised that the coach would be empty.',
      },
      {
        scene: 'tower',
        stat: { attribute: 'intelligence' },
        difficulty: 5,
        reason: 'Make sense of the keeper’s chart',
        clue: 'A spit of shingle runs from the tower to the back of the lamp. Come that way, and you have +1 on whatever you do first.',
      },
      { scene: 'tower', stat: { attribute: 'strength' }, difficulty: 6, goal: 'any', reason: 'Make the bell speak' },
      {
        scene: 'kettle',
        stat: { skill: 'Climb' },
        difficulty: 5,
        goal: 'any',
        reason: 'Climb the mast and douse the lamp',
      },
      {
        scene: 'kettle',
        stat: { skill: 'Debate' },
        difficulty: 6,
        goal: 'any',
        reason: 'Turn the wreckers against their master',
      },
      { scene: 'kettle', stat: { attribute: 'strength' }, difficulty: 4, reason: 'Pull the passengers clear' },
    ],
    contests: [
      {
        scene: 'inn',
        reason: 'Catch the gentleman in a lie',
        sides: [{ stat: { attribute: 'perception' } }, { character: 'ashlock', stat: { skill: 'Deceive' } }],
      },
      {
        scene: 'kettle',
        reason: 'Tug of war for the boat',
        sides: [{ stat: { attribute: 'strength' } }, { character: 'annis', stat: { attribute: 'strength' } }],
      },
    ],
  },
};
