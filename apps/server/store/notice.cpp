#include "server/store/notice.h"

#include <ranges>

#include "core/text.h"
#include "server/store/sql.h"

// A message has the line "PROCESS TIME", and then lines "ROOM" or "ROOM\tSEQ\tBODY".
namespace quadrille::server {

std::vector<std::string> write_notice(const Notice& notice) {
  const std::string head = concat(notice.process, ' ', notice.time);
  std::vector messages{head};
  const auto add = [&](const std::string& line) {
    if (messages.back().size() + line.size() >= kLongestMessage) messages.push_back(head);
    messages.back() += '\n' + line;
  };
  for (const auto& [room, events] : notice.changes) {
    if (events.empty()) add(room);
    for (const StoredEvent& event : events) add(concat(room, '\t', event.seq, '\t', event.body));
  }
  return messages;
}

Notice read_notice(std::string_view message) {
  const auto lines = split(message, '\n');
  const auto head = split(lines.front(), ' ');
  Notice notice{std::string(head.at(0)), std::stoll(std::string(head.at(1)))};
  for (const std::string_view line : lines | std::views::drop(1)) {
    const auto fields = split(line, '\t');
    RoomChange& change = notice.changes.emplace_back(std::string(fields.front()));
    if (fields.size() == 1) continue;
    change.events.emplace_back(std::stoll(std::string(fields[1])), std::string(fields.at(2)));
  }
  return notice;
}

}  // namespace quadrille::server
