const { generateText } = require("ai"); // ! commonjs
generateText({ system: "Old." }); // ! deprecated-api warned
