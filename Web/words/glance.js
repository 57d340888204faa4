export const glance = {};
