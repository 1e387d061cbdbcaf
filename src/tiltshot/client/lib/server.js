/** What the server says of itself: its addresses and ports. */

/** @import { ServerInfo } from "../protocol.js" */
import { ask } from "./api.js";
import { useEffect, useState } from "./dom.js";

/** @type {ServerInfo} */
const UNKNOWN = { public_url: null, addresses: [], http_port: 0, https_port: null, self_made: false };

/** Null until it has answered. */
export function useServer() {
  const [server, setServer] = useState(/** @type {ServerInfo | null} */ (null));
  useEffect(() => {
    ask("GET", "api/server").then(setServer, () => setServer(UNKNOWN));
  }, []);
  return server;
}
