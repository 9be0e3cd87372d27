// `mahjong-rules`: the package's public interface.
export {};
