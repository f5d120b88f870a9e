//! What a runner does for other threads.

use std::time::Instant;

use kickabout_core::joining::{LookupResult, RoomLookup};
use kickabout_core::shard::Trigger;
use kickabout_protocol::TransportKind;
use kickabout_transport::udp::Via;
use kickabout_transport::{Ending, Socket};

use super::handle::{Command, Delivery, next_connection_id};
use super::{MAX_TIME_PER_SOURCE, Runner};
use crate::telemetry::Gauges;

impl Runner {
    pub(super) fn obey_commands(&mut self) {
        while let Ok(delivery) = self.inbox.deliveries.try_recv() {
            self.take_delivery(delivery);
        }
        let until = Instant::now() + MAX_TIME_PER_SOURCE;
        while !self.stopping
            && Instant::now() < until
            && let Ok(command) = self.inbox.commands.try_recv()
        {
            self.obey(command);
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Trigger(trigger) => {
                self.stopping |= matches!(trigger, Trigger::Shutdown);
                self.handle(trigger);
            }
            Command::Connect(id, socket, trigger) => {
                if self.transports.attach(id, (*socket).into()) {
                    self.handle(trigger);
                }
            }
            Command::AddPeer(id, peer) => self.transports.add_peer(id, *peer),
            Command::LookedUp(lookup, found) => self.end_lookup(lookup, found),
            Command::Administer(act, reply) => {
                _ = reply.send(self.with_shard(|shard, cx| shard.administer(act, cx)));
            }
            Command::Ask(question) => {
                // So that the asker knows that all written so far has reached the writer.
                self.submit_writes();
                question(&self.shard, self.now());
            }
            Command::Gauges(reply) => _ = reply.send(self.gauges()),
        }
    }

    fn take_delivery(&mut self, (message, detached): Delivery) {
        let id = message.connection;
        let watched = detached.is_none_or(|detached| self.transports.attach(id, detached));
        self.handle(Trigger::Message(message));
        if watched { self.transports.resume(id) } else { self.disconnect(id, Ending::Gone) }
    }

    fn end_lookup(&mut self, lookup: Box<RoomLookup>, found: LookupResult<Box<Socket>>) {
        let (client, hop, mut watched) = (lookup.connection, next_connection_id(), true);
        let found = found.map(|socket| {
            watched = self.transports.attach(hop, (*socket?).into());
            Some(hop)
        });
        // Its channel to this pod would take the snapshots that the page expects from the owner's.
        if let (Ok(Some(_)), Some(udp)) = (&found, self.transports.get(TransportKind::Udp)) {
            udp.close(client, Ending::Gone, Instant::now());
        }
        self.handle(Trigger::LookedUp(lookup, found));
        self.transports.resume(client);
        if !watched {
            self.disconnect(hop, Ending::Gone);
        }
    }

    fn gauges(&self) -> Gauges {
        let census = self.shard.census();
        let on_udp = || census.viewers.iter().filter_map(|&id| self.transports.via(id));
        Gauges {
            on_udp: on_udp().count(),
            on_webtransport: on_udp().filter(|&via| via == Via::WebTransport).count(),
            census,
            inbox: self.inbox.commands.len(),
            outbox: self.transports.longest_queue(),
            store: self.shared.writer.waiting(),
            searches: self.shared.searches.waiting(),
            database_stalled: self.shared.writer.is_stalled(),
        }
    }
}
