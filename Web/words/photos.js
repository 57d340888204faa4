export const photos = {
  offline: "Photos can’t be added while you’re offline. Add this one when you have a connection.",
  unreachable:
    "The photo didn’t reach the server. Photos need a connection: check yours, and add it again.",
  tooLarge: "A photo can be at most 50 MB. Choose a smaller copy of it.",
  tooLargeForProxy:
    "The proxy in front of Larder refused a photo this large. Choose a smaller copy, or raise the proxy’s limit.",
};
