//! What is measured.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Udp,
    WebTransport,
    /// WebTransport, with clients that acknowledge as Chromium does.
    LoneAcks,
    WebSocket,
    Colyseus,
    Geckos,
    Floor,
    Str0m,
}

impl Subject {
    pub fn label(self) -> &'static str {
        match self {
            Subject::Udp => "Kickabout, data channel",
            Subject::WebTransport => "Kickabout, WebTransport",
            Subject::LoneAcks => "The same, with lone acks",
            Subject::WebSocket => "Kickabout, WebSocket",
            Subject::Colyseus => "Colyseus",
            Subject::Geckos => "geckos.io",
            Subject::Floor => "Plain UDP",
            Subject::Str0m => "Bare str0m",
        }
    }

    pub fn is_kickabout(self) -> bool {
        self == Subject::WebSocket || self.is_kickabout_on_udp()
    }

    pub fn is_kickabout_on_udp(self) -> bool {
        matches!(self, Subject::Udp | Subject::WebTransport | Subject::LoneAcks)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Work {
    Volleyball,
    /// Volleyball, with all in one room.
    Arena,
    /// Volleyball, on two threads that share the core.
    TwoThreads,
    Chat,
    Idle,
    /// One match is watched while the players join.
    Join,
}

impl Work {
    pub fn room_size(self) -> u32 {
        match self {
            Work::Volleyball | Work::Arena | Work::TwoThreads | Work::Join => 2,
            Work::Chat => 8,
            Work::Idle => 1,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Case {
    pub subject: Subject,
    pub work: Work,
    pub players: u32,
}

impl Case {
    pub fn name(self) -> String {
        let subject = format!("{:?}", self.subject).to_lowercase();
        let players = self.players;
        match self.work {
            Work::Volleyball => format!("{subject}-{players}"),
            Work::Arena => format!("{subject}-arena-{players}"),
            Work::TwoThreads => format!("{subject}-threads-{players}"),
            Work::Chat => format!("{subject}-chat-{players}"),
            Work::Idle => format!("idle-{players}"),
            Work::Join => format!("join-{players}"),
        }
    }
}

pub const fn volleyball(subject: Subject, players: u32) -> Case {
    Case { subject, work: Work::Volleyball, players }
}

pub const UDP: Case = volleyball(Subject::Udp, 200);
pub const WEBTRANSPORT: Case = volleyball(Subject::WebTransport, 200);
pub const LONE_ACKS: Case = volleyball(Subject::LoneAcks, 200);
pub const STR0M: Case = volleyball(Subject::Str0m, 200);
pub const WEBSOCKET: Case = volleyball(Subject::WebSocket, 200);
pub const COLYSEUS: Case = volleyball(Subject::Colyseus, 200);
pub const GECKOS: Case = volleyball(Subject::Geckos, 200);
pub const FLOOR: Case = volleyball(Subject::Floor, 200);
/// geckos.io is often overloaded at 200.
pub const GECKOS_100: Case = volleyball(Subject::Geckos, 100);
pub const UDP_100: Case = volleyball(Subject::Udp, 100);
pub const UDP_40: Case = volleyball(Subject::Udp, 40);
pub const UDP_300: Case = volleyball(Subject::Udp, 300);
pub const WEBTRANSPORT_100: Case = volleyball(Subject::WebTransport, 100);
pub const WEBTRANSPORT_500: Case = volleyball(Subject::WebTransport, 500);
pub const UDP_THREADS: Case = Case { work: Work::TwoThreads, ..UDP };
pub const WEBTRANSPORT_THREADS: Case = Case { work: Work::TwoThreads, ..WEBTRANSPORT };
pub const UDP_128: Case = volleyball(Subject::Udp, 128);
pub const ARENA: Case = Case { work: Work::Arena, ..UDP_128 };
pub const CHAT: Case = Case { subject: Subject::WebSocket, work: Work::Chat, players: 2000 };
pub const COLYSEUS_CHAT: Case = Case { subject: Subject::Colyseus, ..CHAT };
pub const IDLE: Case = Case { subject: Subject::WebSocket, work: Work::Idle, players: 10_000 };
pub const JOIN: Case = Case { subject: Subject::Udp, work: Work::Join, players: 100 };

pub const ALL: [Case; 22] = [
    FLOOR,
    STR0M,
    UDP,
    UDP_THREADS,
    WEBTRANSPORT,
    WEBTRANSPORT_THREADS,
    LONE_ACKS,
    WEBSOCKET,
    COLYSEUS,
    GECKOS,
    UDP_100,
    WEBTRANSPORT_100,
    GECKOS_100,
    UDP_40,
    UDP_300,
    WEBTRANSPORT_500,
    UDP_128,
    ARENA,
    CHAT,
    COLYSEUS_CHAT,
    IDLE,
    JOIN,
];
