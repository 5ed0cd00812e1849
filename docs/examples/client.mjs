// Plays a whole game through `rabbitz rpc`, and prints what the first player sees.
//   node client.mjs [variant.yaml]
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

const server = spawn("rabbitz", ["rpc"], { stdio: ["pipe", "pipe", "inherit"] });
const replies = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
let lastId = 0;

async function call(method, params) {
  server.stdin.write(JSON.stringify({ jsonrpc: "2.0", id: ++lastId, method, params }) + "\n");
  const reply = JSON.parse((await replies.next()).value);
  if (reply.error) throw new Error(reply.error.message);
  return reply.result;
}

try {
  const rules = process.argv[2] ? readFileSync(process.argv[2], "utf8") : null;
  let { game, decision, result } = await call("game.new", { rules, players: 2, seed: 7 });
  let since = 0;
  while (decision) {
    const { player, id } = decision;
    const moves = await call("game.legal_moves", { game, player });
    const move = player === 0 ? moves[0].text : await call("bot.choose", { game, seed: id });
    ({ decision, result } = await call("game.play", { game, move, player, at: id }));
    for (const event of await call("game.events", { game, player: 0, since })) {
      if (event.type !== "asked") console.log(event.text);
      since = event.index + 1;
    }
  }
  console.log(JSON.stringify(result));
} finally {
  server.stdin.end();
}
