// Says HELLO outside any room, to get this browser's token even if only its cookie has it.

import { Link } from "../net/link";
import { t } from "../words/say";
import { Refused } from "./api";
import { Greeting, rememberName, type Welcome } from "./identity";

/** A browser that was nobody becomes a new player. No request for the cookie is left in flight. */
export function introduce(): Promise<Welcome> {
  return new Promise((resolve, reject) => {
    let greeting: Greeting;
    const fail = (refused: Refused): void => {
      link.close();
      reject(refused);
    };
    const link = new Link(() => null, {
      opened: () => {
        greeting = new Greeting();
        link.send(greeting.hello);
      },
      message: (message) => {
        if (message.type === "WELCOME") {
          link.close();
          resolve(greeting.welcomed(message).then(() => message));
        } else if (message.type === "ERROR" && message.code === "bad_name" && greeting.hello.name) {
          rememberName("");
          link.close();
          resolve(introduce());
        } else if (message.type === "ERROR") {
          fail(new Refused(message.message, message.code));
        }
      },
      lost: () => fail(new Refused(t("notice-unreachable"))),
    });
  });
}
