/** The server's addresses and ports. */

import { useEffect, useState } from "../lib/dom.js";
/** @import { ServerInfo } from "../protocol.js" */
import { requestJson } from "./api.js";

/** @type {ServerInfo} */
const UNKNOWN = { public_url: null, addresses: [], http_port: 0, https_port: null, self_made: false };

/** Returns null until the server has answered. */
export function useServerInfo() {
  const [server, setServer] = useState(/** @type {ServerInfo | null} */ (null));
  useEffect(() => {
    requestJson("GET", "api/server").then(setServer, () => setServer(UNKNOWN));
  }, []);
  return server;
}
