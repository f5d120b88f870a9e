// Plain node-datachannel, with the signalling of @geckos.io/client, which needs a browser.

import { setTimeout as sleep } from "node:timers/promises";
import { pack, unpack } from "msgpackr";
import { PeerConnection } from "node-datachannel";
import { drive } from "./crowd.js";

const HOST = "127.0.0.1";
// A connection closes when it is collected.
const retained = [];

/** @type {(url: string, place: string, onMessage: (data: Buffer) => void) => Promise<import("./crowd.js").Send>} */
const connect = async (url, place, onMessage) => {
  const base = `${url}/.wrtc/v2/connections`;
  const offer = await fetch(base, { method: "POST", headers: { Authorization: place } });
  const { id, localDescription } = await offer.json();
  const peer = new PeerConnection(id, { iceServers: [], bindAddress: HOST });
  const answer = new Promise((resolve) =>
    peer.onLocalDescription((sdp, type) => resolve({ sdp, type })),
  );
  const opened = new Promise((resolve) => peer.onDataChannel(resolve));
  peer.setRemoteDescription(localDescription.sdp, localDescription.type);
  const body = JSON.stringify(await answer);
  await (await fetch(`${base}/${id}/remote-description`, { method: "POST", body })).text();
  for (;;) {
    const candidates = await (await fetch(`${base}/${id}/additional-candidates`)).json();
    const local = candidates.find(({ candidate }) => candidate.includes(` ${HOST} `));
    if (local) {
      peer.addRemoteCandidate(local.candidate, local.sdpMid);
      break;
    }
    await sleep(20);
  }
  const channel = await opened;
  channel.onMessage(onMessage);
  retained.push(peer, channel);
  return (message) => channel.sendMessageBinary(pack(message));
};

await drive(({ url, id, size, received }) => {
  const join = (_, seat) =>
    connect(url, `${id} ${seat}`, (data) =>
      received(seat, data.byteLength, id === 0 ? unpack(data)[1 + seat] : undefined),
    );
  return Promise.all(Array.from({ length: size }, join));
});
