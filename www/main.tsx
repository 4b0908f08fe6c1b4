import { render } from "preact";
import { followData } from "./data/sources";
import { keepOffline } from "./offline/register";
import { App } from "./shell/App";
import { followLink } from "./state/link";
import "./style/index.css";

// Every view has declared its part of the link by now, since App imports them all.
followLink();
followData();
keepOffline();

const page = document.getElementById("page");
page?.replaceChildren();
if (page) render(<App />, page);
