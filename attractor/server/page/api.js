// Asking the server. Addresses are relative, so that a proxy may serve the page under any path.

const READ_MS = 8000;
// A question or a change may have to wait for a model to load.
const WORK_MS = 60_000;

// The server did not answer, in time or at all.
export class Lost extends Error {}

export class Refused extends Error {
  constructor(status, reply) {
    super(reply.error);
    Object.assign(this, { status, reply });
  }
}

export const token = () => sessionStorage.getItem("token");

export async function request(method, path, body) {
  const sent = token();
  let response, reply;
  try {
    response = await fetch(`api/attractor${path}`, {
      method,
      headers: { authorization: `Bearer ${sent}` },
      body: body instanceof Blob ? body : body && JSON.stringify(body),
      signal: AbortSignal.timeout(method === "GET" ? READ_MS : WORK_MS),
    });
    reply = await response.json();
  } catch {
    throw new Lost("The server did not answer. If this was a change, check whether it was made.");
  }
  if (sent !== token()) throw new Refused(0, { error: "" }); // Logged out meanwhile.
  if (!response.ok) throw new Refused(response.status, reply);
  return reply;
}
