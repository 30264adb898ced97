// Prints the identifier of the iPhone or iPad to install on, given the JSON of `devicectl list devices`.
// Xcode 27 lists simulators too, and moves each device's facts into `properties`
// (cargo-mobile2's src/apple/device/devicectl/device_list.rs).

import { readFileSync } from "node:fs";

const connection = (device) => device.connectionProperties ?? device.properties?.connection ?? {};
const isUsable = (device) =>
  device.visibilityClass !== "simulators" &&
  (device.hardwareProperties ?? device.properties?.hardware)?.platform === "iOS" &&
  (connection(device).tunnelState ?? connection(device).state) !== "unavailable";

const usable = JSON.parse(readFileSync(process.argv[2])).result.devices.filter(isUsable);
const chosen = usable.find((device) => connection(device).transportType === "wired") ?? usable[0];
console.log(chosen?.identifier ?? "");
