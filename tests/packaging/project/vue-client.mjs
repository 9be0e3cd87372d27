import "mahjong-rules/elements";
import { createApp, h, ref } from "vue";

const hand = ref("123m");
const follow = ({ detail }) => (hand.value = detail.input.hand);

createApp(() => [
  h("mahjong-hand", { id: "echo", hand: hand.value }),
  h("mahjong-calculator", { rules: "tenhou", hand: "123m", onChange: follow }),
]).mount("#root");
