/* Why the system refused something. */
#pragma once

/* By its errno. The common causes are in the language of messages, and the rest as the system gives them. */
const char *system_error_text(int number);
