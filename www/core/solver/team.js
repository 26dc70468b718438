// Shares one long count or heat map among plain workers, which together look like one to the pool.
//
// The leader plans the work and says how many shares fit in the memory. Each helper is then asked for
// another share, and the leader puts them together. Helpers live only as long as their work.

/** @import { Spawn, Thread } from "./pool.js" */
/** @import { Kind, Reply, Request } from "./protocol.js" */

/** @type {(kind: Kind) => kind is "count" | "heat"} */
export const isShared = (kind) => kind === "count" || kind === "heat";

/** @type {(spawn: Spawn, workers: number) => Spawn} */
export const asTeam = (spawn, workers) => (onReply) => {
  /** @type {Request} */
  let request;
  /** @type {Thread[]} */
  let helpers = [];
  /** @type {{ index: number, share: unknown }[]} */
  let shares = [];
  const leader = spawn(hear);

  /** @type {(thread: Thread, index: number) => void} */
  const askShare = (thread, index) =>
    thread.send({ ...request, question: { ...request.question, part: { index, workers } } });

  function dismiss() {
    for (const helper of helpers) helper.end();
    [helpers, shares] = [[], []];
  }

  /** @param {Reply} reply */
  function hear(reply) {
    if (reply.status === "sharing") {
      const team = Array.from({ length: reply.shares - 1 }, (_, at) =>
        spawn((its) => {
          // The shares are alike, so the leader's progress stands for all.
          if (helpers !== team || its.status === "sharing" || its.status === "progress") return;
          team[at].end();
          hear(its);
        }),
      );
      helpers = team;
      for (const [at, helper] of team.entries()) askShare(helper, at + 1);
    } else if (reply.status !== "shared") {
      if (reply.status !== "progress") dismiss();
      onReply(reply);
    } else if (shares.push(reply) > helpers.length) {
      const inOrder = shares.sort((a, b) => a.index - b.index).map(({ share }) => share);
      leader.send({ ...request, question: { ...request.question, shares: inOrder } });
      dismiss();
    }
  }

  return {
    send(given) {
      request = given;
      if (isShared(given.kind)) askShare(leader, 0);
      else leader.send(given);
    },
    end() {
      dismiss();
      leader.end();
    },
  };
};
