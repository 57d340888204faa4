/** This device's time zone. The first use of Intl is slow, so it is not for the first paint. */
export const ownZone = () => new Intl.DateTimeFormat().resolvedOptions().timeZone;
