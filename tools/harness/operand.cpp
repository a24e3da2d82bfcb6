#include "operand.hpp"

#include <algorithm>
#include <cstring>

namespace harness {

number operand::get(const host_array& from, std::size_t i, std::size_t j) const {
  const number stored = from.get(index(i, j));
  return conjugate ? std::conj(stored) : stored;
}

void operand::set(std::size_t i, std::size_t j, number value) {
  data.set(index(i, j), conjugate ? std::conj(value) : value);
}

void operand::fill(const std::function<number(std::size_t, std::size_t)>& value) {
  for (std::size_t j = 0; j < columns; ++j)
    for (std::size_t i = 0; i < rows; ++i) set(i, j, value(i, j));
}

void operand::fill_randomly(random_source& random) {
  // Large operands repeat a pool, which is much quicker. Its prime length lines up with no stride.
  host_array pool{data.type(), std::min<std::size_t>(rows * columns, 262139)};
  for (std::size_t i = 0; i < pool.size(); ++i) pool.set(i, random_number(random));
  std::size_t next = 0;
  for_each_stretch([&](std::size_t first, std::size_t count) {
    for (std::size_t taken = 0; count != 0; first += taken, count -= taken, next = (next + taken) % pool.size()) {
      taken = std::min(count, pool.size() - next);
      std::memcpy(data.at(first), pool.at(next), taken * pool.element_bytes());
    }
  });
}

void operand::for_each_stretch(const std::function<void(std::size_t, std::size_t)>& visit) const {
  if (rows == 0 || columns == 0) return;
  const bool by_columns = order == gb::layout::col_major;
  for (std::size_t line = 0; line < (by_columns ? columns : rows); ++line)
    visit(offset + line * ld, by_columns ? rows : columns);
}

operand make_matrix(gb::precision type, std::size_t rows, std::size_t columns, char form, spacing gaps) {
  const bool by_rows = form == 'T' || form == 'C';
  operand x{rows,
            columns,
            std::max<std::size_t>(by_rows ? columns : rows, 1) + gaps.between,
            gaps.before,
            by_rows ? gb::layout::row_major : gb::layout::col_major,
            form == 'C' || form == 'R'};
  const std::size_t end = rows == 0 || columns == 0 ? x.offset + 1 : x.index(rows - 1, columns - 1) + 1;
  x.data = host_array{type, end + gaps.after};
  return x;
}

}  // namespace harness
