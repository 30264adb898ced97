import { once } from "node:events";
import { text } from "node:stream/consumers";

import { SMTPServer } from "smtp-server";

/** A real SMTP server on loopback, which wants a password. It has every mailbox but `nobody`. */
export class PostOffice {
  mails = new Map();
  isDown = false;

  async open() {
    this.smtp = new SMTPServer({
      disabledCommands: ["STARTTLS"],
      allowInsecureAuth: true,
      disableReverseLookup: true,
      closeTimeout: 1,
      onConnect: (_, answer) => answer(this.isDown ? new Error("closed") : null),
      onAuth: ({ password }, _, answer) => answer(password === "p@ss" ? null : new Error("wrong password"), { user: "ludo" }),
      onRcptTo: ({ address }, _, answer) => answer(address.startsWith("nobody@") ? Object.assign(new Error("no such user"), { responseCode: 550 }) : null),
      onData: async (stream, { envelope }, answer) => {
        this.mails.set(envelope.rcptTo[0].address, await text(stream));
        answer();
      },
    });
    await once(this.smtp.listen(0, "127.0.0.1"), "listening");
    this.url = `smtp://ludo:p%40ss@127.0.0.1:${this.smtp.server.address().port}`;
    return this;
  }

  codeFor(address) {
    const mail = this.mails.get(address);
    const [, encoded] = mail.match(/Encoding: base64\r\n.*?\r\n\r\n(.*)/s) ?? [];
    return (encoded ? Buffer.from(encoded, "base64").toString() : mail).match(/^(\d{6})\r$/m)[1];
  }

  close() {
    return new Promise((resolve) => this.smtp.close(resolve));
  }
}
