//! What is measured.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Udp,
    WebSocket,
    Colyseus,
    Geckos,
    Floor,
}

impl Subject {
    pub fn label(self) -> &'static str {
        match self {
            Subject::Udp => "Kickabout, UDP",
            Subject::WebSocket => "Kickabout, WebSocket",
            Subject::Colyseus => "Colyseus",
            Subject::Geckos => "geckos.io",
            Subject::Floor => "Plain UDP",
        }
    }

    pub fn is_kickabout(self) -> bool {
        matches!(self, Subject::Udp | Subject::WebSocket)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Work {
    Volleyball,
    /// Volleyball, with all in one room.
    Arena,
    Chat,
    Idle,
    /// One match is watched while the players join.
    Join,
}

impl Work {
    pub fn room_size(self) -> u32 {
        match self {
            Work::Volleyball | Work::Arena | Work::Join => 2,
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
pub const WEBSOCKET: Case = volleyball(Subject::WebSocket, 200);
pub const COLYSEUS: Case = volleyball(Subject::Colyseus, 200);
pub const GECKOS: Case = volleyball(Subject::Geckos, 200);
pub const FLOOR: Case = volleyball(Subject::Floor, 200);
/// geckos.io is often overloaded at 200.
pub const GECKOS_100: Case = volleyball(Subject::Geckos, 100);
pub const UDP_100: Case = volleyball(Subject::Udp, 100);
pub const UDP_40: Case = volleyball(Subject::Udp, 40);
pub const UDP_400: Case = volleyball(Subject::Udp, 400);
pub const UDP_128: Case = volleyball(Subject::Udp, 128);
pub const ARENA: Case = Case { work: Work::Arena, ..UDP_128 };
pub const CHAT: Case = Case { subject: Subject::WebSocket, work: Work::Chat, players: 2000 };
pub const COLYSEUS_CHAT: Case = Case { subject: Subject::Colyseus, ..CHAT };
pub const IDLE: Case = Case { subject: Subject::WebSocket, work: Work::Idle, players: 10_000 };
pub const JOIN: Case = Case { subject: Subject::Udp, work: Work::Join, players: 100 };

pub const ALL: [Case; 15] = [
    FLOOR,
    UDP,
    WEBSOCKET,
    COLYSEUS,
    GECKOS,
    UDP_100,
    GECKOS_100,
    UDP_40,
    UDP_400,
    UDP_128,
    ARENA,
    CHAT,
    COLYSEUS_CHAT,
    IDLE,
    JOIN,
];
