#include "core/preset/param.h"

#include <fmt/core.h>

namespace fw {

Param& Table::add(std::string_view key, Words label, Binding value, Words help) {
  return add_numbers(key, label, std::move(value), "", {}, {}, help);
}

Param& Table::add_numbers(std::string_view key, Words label, Binding value, std::string_view unit, Limits slider,
                          Limits hard, Words help) {
  rows_.push_back({key, label, help, group_, std::move(value), unit, slider, hard});
  return rows_.back().when(group_relevant_);
}

const Param* Table::find(std::string_view key) const {
  const auto found = std::find_if(rows_.begin(), rows_.end(), [&](const Param& row) { return row.key == key; });
  return found == rows_.end() ? nullptr : &*found;
}

void Table::fix(std::initializer_list<std::string_view> keys) {
  for (Param& row : rows_) {
    for (const std::string_view key : keys) {
      if (row.key.starts_with(key) && (row.key.size() == key.size() || row.key[key.size()] == '/')) row.fixed = true;
    }
  }
}

bool Param::takes_keys() const {
  return !fixed && (std::holds_alternative<Numbers<float>>(value) || std::holds_alternative<Numbers<int>>(value) ||
                    std::holds_alternative<Rgb*>(value));
}

void for_each_row(const Table& table, const std::function<void(const Param&, const std::string&)>& visit) {
  for (const Param& row : table.rows()) {
    const std::string key(row.key);
    visit(row, key);
    const List* list = std::get_if<List>(&row.value);
    for (size_t i = 0; list != nullptr && i < list->size(); ++i) {
      for_each_row(list->item(i), [&](Param inner, const std::string& inner_key) {
        inner.fixed = inner.fixed || row.fixed;
        visit(inner, fmt::format("{}/{}/{}", key, i, inner_key));
      });
    }
  }
}

bool same_value(const Param& a, const Param& b) {
  const auto same_items = [&](const List& list) {
    const List& other = std::get<List>(b.value);
    if (list.size() != other.size()) return false;
    for (size_t i = 0; i < list.size(); ++i) {
      const Table mine = list.item(i);
      if (!std::equal(mine.rows().begin(), mine.rows().end(), other.item(i).rows().begin(), same_value)) return false;
    }
    return true;
  };
  return std::visit(
      Overloaded{[&]<typename T>(T* value) { return *value == *std::get<T*>(b.value); },
                 [&]<typename T>(Numbers<T> n) {
                   return std::equal(n.data, n.data + n.count, std::get<Numbers<T>>(b.value).data);
                 },
                 [&](Choice choice) { return *choice.index == *std::get<Choice>(b.value).index; }, same_items},
      a.value);
}

void copy_value(const Param& from, const Param& to) {
  const auto copy_items = [&](const List& list) {
    const List& target = std::get<List>(to.value);
    while (target.size() > 0) target.erase(0);
    for (size_t i = 0; i < list.size(); ++i) {
      target.append();
      const Table source_item = list.item(i);
      const Table target_item = target.item(i);
      for (const Param& row : source_item.rows()) copy_value(row, *target_item.find(row.key));
    }
  };
  std::visit(
      Overloaded{[&]<typename T>(T* value) { *std::get<T*>(to.value) = *value; },
                 [&]<typename T>(Numbers<T> n) { std::copy_n(n.data, n.count, std::get<Numbers<T>>(to.value).data); },
                 [&](Choice choice) { *std::get<Choice>(to.value).index = *choice.index; }, copy_items},
      from.value);
}

}  // namespace fw
