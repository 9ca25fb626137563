// Random battles in Pokémon Showdown's simulator, timed in CPU seconds. `engine_speed.py` runs this.
const [battles, warmUp] = process.argv.slice(2).map(Number);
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
  for (let number = 0; number < warmUp; number++) await battle(battles + number);
  choices = 0;
  const before = process.cpuUsage();
  for (let number = 0; number < battles; number++) await battle(number);
  const { user, system } = process.cpuUsage(before);
  console.log(JSON.stringify({ seconds: (user + system) / 1e6, choices }));
})();
