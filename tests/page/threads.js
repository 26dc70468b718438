import { Pool } from "../../www/core/solver/pool.js";

/** A pool whose workers answer only when told to, on a clock that moves only when told to. */
export function fakePool(t, budget, cores) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const threads = [];
  const pool = new Pool(
    (onReply) => {
      const thread = {
        reply(reply) {
          if (!["progress", "sharing"].includes(reply.status)) thread.request = undefined;
          onReply(reply);
        },
        answer: (value, bytes = 0) => thread.reply({ status: "answered", value, bytes }),
        fail: (code) => thread.reply({ status: "failed", message: "No.", code }),
      };
      threads.push(thread);
      return {
        send(request) {
          if (thread.request || thread.ended) throw new Error("This worker cannot take a job.");
          thread.request = request;
        },
        end: () => Object.assign(thread, { ended: true }),
      };
    },
    budget,
    cores,
  );
  const alive = () => threads.filter(({ ended }) => !ended);
  return {
    pool,
    threads,
    alive,
    /** The workers that have a job, oldest first. */
    busy: () => alive().filter(({ request }) => request),
    /** Moves the clock in small ticks, so that a timer set by another timer fires too. */
    wait(seconds) {
      for (let ms = 0; ms < seconds * 1000; ms += 50) t.mock.timers.tick(50);
    },
  };
}
