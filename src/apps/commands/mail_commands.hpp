#pragma once

#include "apps/commands/commands.hpp"

namespace galloper::apps {

// mail_commands.cpp: these serve every game that shares the mailbox.
Exit receive_command(const Session& session, const std::string& file);
Exit tick_command(const Session& session);
Exit mail_test_command(const Session& session);

// deadline_commands.cpp: these are for one game, and their letters go with the next tick.
Exit resend_command(const Session& session, const std::string& player);
Exit pause_command(const Session& session);
Exit resume_command(const Session& session);

Exit extend_command(const Session& session, const std::string& by_or_until, bool force);

}  // namespace galloper::apps
