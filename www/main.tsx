import { render } from "preact";
import { followData } from "./data/follow";
import { keepOffline } from "./offline/register";
import { App } from "./shell/App";
import "./style/index.css";

// Every view has declared its part of the link by now, since App imports them all.
await followData();
keepOffline();

const page = document.getElementById("page");
page?.replaceChildren();
if (page) render(<App />, page);
