//! `history restore`, and the daily backups.

use std::fs;

use super::database::Database;
use super::play::play;
use crate::harness::{Kind, Server, failed_start, on_each_database};

#[tokio::test]
async fn a_backup_beside_an_old_log_is_refused_and_a_restore_keeps_what_it_replaces() {
    let database = Database::sqlite();
    let mut server = database.serve().await;
    play(&server, "football").await;
    database.text(&["backup", "friday"]).await;
    play(&server, "football").await;
    server.stop_with("KILL").await;
    let (live, by_hand) = (database.file("kickabout.db"), Database::sqlite());
    fs::copy(database.file("friday"), by_hand.file("kickabout.db")).unwrap();
    fs::copy(database.file("kickabout.db-wal"), by_hand.file("kickabout.db-wal")).unwrap();
    assert!(failed_start(&["--database-url", &by_hand.url]).await.contains("history restore"));
    assert!(by_hand.refusal(&["list"]).await.contains("history restore"));
    by_hand.text(&["restore", database.file("friday").to_str().unwrap()]).await;
    assert_eq!(by_hand.count("matches").await, 1);

    let (backup, before) = (fs::read(database.file("friday")).unwrap(), fs::read(&live).unwrap());
    for damaged in [&backup[..backup.len() / 2], b"not a database at all", b""] {
        fs::write(database.file("damaged"), damaged).unwrap();
        assert!(database.refusal(&["restore", "damaged"]).await.contains("nothing was changed"));
    }
    assert!(database.refusal(&["restore", "missing"]).await.contains("no file"));
    assert!(fs::read(&live).unwrap() == before);

    let said = database.text(&["restore", "friday"]).await;
    let aside = said.trim().trim_end_matches('.').rsplit_once(" is now ").unwrap().1;
    assert_eq!(Database { url: format!("sqlite:{aside}"), ..by_hand }.count("matches").await, 2);
    let _server = database.serve().await;
    assert_eq!(database.json(&["verify"]).await["checked"], 1);
}

async fn a_days_backup_restores_and_only_the_oldest_of_its_kind_make_way(kind: Kind) {
    let database = Database::of(kind).await;
    let mut server = database.serve().await;
    play(&server, "football").await;
    server.terminate().await;
    let (folder, ending) =
        (database.file("daily"), if kind == Kind::Sqlite { "db" } else { "dump" });
    fs::create_dir(&folder).unwrap();
    let name = |stem: &str| folder.join(format!("kickabout-{stem}.{ending}"));
    let gone = [name("2020-01-09"), folder.join("kickabout-2020-01-11.0a1b2c3d.part")];
    let kept = [name("2020-01-10"), name("2019-01-01.mine"), name("mine")];
    gone.iter().chain(&kept).for_each(|file| fs::write(file, "old").unwrap());

    let flags = ["--database-url", &database.url, "--backups-kept", "2", "--backup-dir"];
    let server = Server::start(&[&flags[..], &[folder.to_str().unwrap()]].concat()).await;
    server.line_with("made today's backup").await;
    let mut files: Vec<_> = fs::read_dir(&folder).unwrap().map(|it| it.unwrap().path()).collect();
    let today = files.extract_if(.., |file| !kept.contains(file)).collect::<Vec<_>>();
    assert_eq!((files.len(), today.len()), (kept.len(), 1), "{today:?}");
    let restored = Database::of(kind).await;
    restored.text(&["restore", today[0].to_str().unwrap()]).await;
    assert_eq!(restored.json(&["verify"]).await["checked"], 1);

    let complaint = failed_start(&["--backup-dir", kept[0].to_str().unwrap()]).await;
    assert!(complaint.contains("check --backup-dir"), "{complaint}");
}

on_each_database!(a_days_backup_restores_and_only_the_oldest_of_its_kind_make_way);
