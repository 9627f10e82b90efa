// An OpenID provider on loopback, which takes any login as the player's name. It prints its address.
import { generateKeyPairSync } from "node:crypto";
import { createServer } from "node:http";
import Provider from "oidc-provider";

const key = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" });
const server = createServer().listen(0, "127.0.0.1", () => {
  const issuer = `http://127.0.0.1:${server.address().port}`;
  const provider = new Provider(issuer, {
    clients: [
      {
        client_id: "floe",
        // Google gives a desktop client a secret too.
        client_secret: "not-so-secret",
        token_endpoint_auth_method: "client_secret_post",
        application_type: "native",
        redirect_uris: ["http://127.0.0.1/signed-in"],
      },
    ],
    pkce: { required: () => true },
    jwks: { keys: [key] },
    claims: { profile: ["name"] },
    findAccount: (_, id) => ({ accountId: id, claims: () => ({ sub: id, name: id }) }),
  });
  server.on("request", provider.callback());
  console.log(`Serving at ${issuer}`);
});
