use super::limiter::MAX_REMEMBERED;
use super::*;

fn limiter(settings: &[&str]) -> Limiter {
    let settings: Vec<_> = settings.iter().map(|text| text.parse().unwrap()).collect();
    Limiter::new(Limits::default().with(&settings))
}

fn at(limiter: &Limiter, ip: &str) -> Address {
    limiter.address(ip.parse().unwrap(), 0.0)
}

#[test]
fn each_count_is_held_to_its_limit_for_one_address_and_for_all_and_is_given_back() {
    type Hold = fn(&Address) -> Result<Reservation, Refusal>;
    let holds: [(&str, Hold); 3] = [
        ("connections", Address::connect),
        ("rooms", Address::open_room),
        ("offers", Address::offer),
    ];
    for (name, hold) in holds {
        let (own, total) = (format!("{name}-per-address=2"), format!("{name}=3"));
        let limiter = limiter(&[&own, &total]);
        let (one, other) = (at(&limiter, "192.0.2.1"), at(&limiter, "192.0.2.2"));
        let mut held = vec![hold(&one).unwrap(), hold(&one).unwrap()];
        assert!(hold(&one).err().unwrap().message.contains(&own));
        held.push(hold(&other).unwrap());
        assert!(hold(&other).err().unwrap().message.contains(&total));
        held.remove(0);
        assert!(hold(&one).is_ok());
    }
}

#[test]
fn each_rate_allows_its_burst_and_then_its_value() {
    for limit in Limit::ALL {
        let Some((seconds, periods)) = limit.period_and_burst() else { continue };
        let (address, value) = (at(&limiter(&[]), "192.0.2.1"), limit.row().1);
        let passed =
            |now_ms| (0..1 << 20).take_while(|_| address.spend(limit, now_ms).is_ok()).count();
        assert_eq!(passed(5.0), (value * periods) as usize, "{limit:?}");
        assert_eq!(passed(5.01 + seconds as f64 * 1000.0), value as usize, "{limit:?}");
    }
}

#[test]
fn an_ipv6_network_is_one_address_and_so_are_both_forms_of_an_ipv4_one() {
    let limiter = limiter(&["connections-per-address=1"]);
    let _held = ["2001:db8:0:1::1", "192.0.2.1"].map(|ip| at(&limiter, ip).connect().unwrap());
    let free = ["2001:db8:0:1:ffff::2", "::ffff:192.0.2.1", "2001:db8:0:2::1", "::ffff:192.0.2.2"];
    assert_eq!(free.map(|ip| at(&limiter, ip).connect().is_ok()), [false, false, true, true]);
}

#[test]
fn the_table_of_addresses_is_bounded_and_keeps_those_that_hold_something() {
    let limiter = limiter(&["connections-per-address=1"]);
    let _held = at(&limiter, "192.0.2.1").connect().unwrap();
    for number in 0..5 * MAX_REMEMBERED as u32 {
        let ip = std::net::Ipv4Addr::from_bits(number).into();
        limiter.address(ip, 0.0).spend(Limit::WrongTokens, 0.0).unwrap();
        assert!(limiter.remembered() <= 2 * MAX_REMEMBERED);
    }
    assert!(at(&limiter, "192.0.2.1").connect().is_err());
}

#[test]
fn a_setting_is_a_known_name_with_a_number_or_off() {
    for wrong in ["rooms", "rooms=0", "rooms=-1", "rooms=1000001", "room=5", ""] {
        assert!(wrong.parse::<LimitSetting>().unwrap_err().contains("such as"), "{wrong}");
    }
    assert_eq!(limiter(&["rooms=off"]).limits().get(Limit::Rooms), None);
    assert_eq!(Limits::default().within_open_files(1024).get(Limit::Connections), Some(768));
}

#[test]
fn the_manual_gives_every_default() {
    let manual = include_str!("../../../../docs/operate/limits.md").replace(',', "");
    for (name, default, ..) in Limit::ALL.map(Limit::row) {
        assert!(manual.contains(&format!("| `{name}` | {default} |")), "{name}");
    }
}
