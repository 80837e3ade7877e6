/** For the pages that extend web/listing.html. */

import { offerCopying } from "./clipboard.js";
import { keepFresh } from "./refresh.js";
import { fillInZone, showLocalTimes } from "./times.js";

showLocalTimes(document);
fillInZone();
offerCopying();
keepFresh();
