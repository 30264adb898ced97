import { once } from "node:events";
import { text } from "node:stream/consumers";

import { SMTPServer } from "smtp-server";

/** It would be misread in a URL. */
const PASSWORD = "7602/cd%56@";
const SENDER = "ludo@example.org";

const refusal = (responseCode, words) => Object.assign(new Error(words), { responseCode });

/**
 * A real SMTP server on loopback, which wants a password and a sender of its own. It has every mailbox
 * but `nobody`. Like a new Postfix, it offers STARTTLS under a certificate that nobody trusts.
 */
export class PostOffice {
  mails = new Map();
  isDown = false;

  async open() {
    this.smtp = new SMTPServer({
      logger: false,
      allowInsecureAuth: true,
      disableReverseLookup: true,
      closeTimeout: 1,
      onConnect: (_, answer) => answer(this.isDown ? new Error("closed") : null),
      onAuth: ({ password }, _, answer) => answer(password === PASSWORD ? null : new Error("wrong password"), { user: "ludo" }),
      onMailFrom: ({ address }, _, answer) => answer(address === SENDER ? null : refusal(553, "5.7.1 Sender address rejected: not owned by user ludo")),
      onRcptTo: ({ address }, _, answer) => answer(address.startsWith("nobody@") ? refusal(550, "5.1.1 Recipient address rejected: User unknown") : null),
      onData: async (stream, { envelope }, answer) => {
        this.mails.set(envelope.rcptTo[0].address, await text(stream));
        answer();
      },
    });
    await once(this.smtp.listen(0, "127.0.0.1"), "listening");
    this.config = `mail = { smtp = "smtp://ludo@127.0.0.1:${this.smtp.server.address().port}", password = '${PASSWORD}', from = "Ludo <${SENDER}>" }`;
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
