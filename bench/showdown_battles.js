// Random battles in Pokémon Showdown's simulator, timed in CPU seconds. `engine_speed.py` runs this.
// Each line of input is a range of battles to play, such as "0 25", and is answered with a line of JSON.
const { createInterface } = require("node:readline");
const { BattleStream, getPlayerStreams } = require("pokemon-showdown");
const { RandomPlayerAI } = require("pokemon-showdown/dist/sim/tools/random-player-ai");

let choices = 0;

class CountingPlayer extends RandomPlayerAI {
  choose(choice) {
    choices += 1;
    super.choose(choice);
  }
}

async function battle(number) {
  const seed = (salt) => [number + 1, salt, 7, 11];
  const streams = getPlayerStreams(new BattleStream());
  const commands = [`>start ${JSON.stringify({ formatid: "gen9randombattle", seed: seed(0) })}`];
  for (const [index, seat] of ["p1", "p2"].entries()) {
    new CountingPlayer(streams[seat], { seed: seed(index + 1) }).start();
    commands.push(`>player ${seat} ${JSON.stringify({ name: seat, seed: seed(index + 3) })}`);
  }
  streams.omniscient.write(commands.join("\n"));
  for await (const _ of streams.omniscient);
}

(async () => {
  for await (const line of createInterface({ input: process.stdin })) {
    const [first, last] = line.split(" ").map(Number);
    const before = process.cpuUsage();
    choices = 0;
    for (let number = first; number < last; number++) await battle(number);
    const { user, system } = process.cpuUsage(before);
    console.log(JSON.stringify({ seconds: (user + system) / 1e6, choices }));
  }
})();
