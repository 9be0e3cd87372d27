const work = require("./work.cjs");

work(require("mahjong-rules")).then((report) => console.log(JSON.stringify(report)));
