#include "operand.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <gpublas/core/arithmetic.hpp>

namespace harness {

std::size_t operand::index(std::size_t i, std::size_t j) const {
  if (backwards) i = rows - 1 - i;
  const std::size_t member_start = members > 1 ? j / member_columns() * stride : 0;
  if (members > 1) j %= member_columns();
  const bool by_columns = order == gb::layout::col_major;
  const std::size_t line = by_columns ? j : i, position = by_columns ? i : j, triangle = line * (line + 1) / 2;
  switch (storage) {
    case gb::storage::band: return offset + (by_columns ? above : below) + position - line + line * ld;
    case gb::storage::packed:
      return offset + position + ((by_columns ? below : above) == 0 ? triangle : line * rows - triangle);
    default: return offset + member_start + position + line * ld;
  }
}

number operand::stored(const host_array& from, std::size_t i, std::size_t j) const {
  if (is_index) {
    std::uint32_t value = 0;
    std::memcpy(&value, from.at(offset), sizeof value);
    return value;
  }
  const number value = from.get(index(i, j));
  return conjugate ? std::conj(value) : value;
}

number operand::get(std::size_t i, std::size_t j) const {
  if (i == j && structure == structure::unit_triangular) return 1;
  if (i == j && structure == structure::hermitian) return stored(data, i, j).real();
  if (holds(i, j)) return stored(data, i, j);
  if (!holds(j, i) || structure == structure::general || structure == structure::unit_triangular) return 0;
  return structure == structure::hermitian ? std::conj(stored(data, j, i)) : stored(data, j, i);
}

void operand::set(std::size_t i, std::size_t j, number value) {
  data.set(index(i, j), conjugate ? std::conj(value) : value);
}

void operand::fill(const std::function<number(std::size_t, std::size_t)>& value) {
  for (std::size_t j = 0; j < columns; ++j)
    for (std::size_t i = j - std::min(j, above); i < std::min(rows, j + below + 1); ++i) set(i, j, value(i, j));
}

void operand::fill_randomly(random_source& random, double scale) {
  is_input = true;
  // Large operands repeat a pool, which is much quicker. Its prime length lines up with no stride.
  host_array pool{data.type(), std::min<std::size_t>(stored_elements(), 262139)};
  for (std::size_t i = 0; i < pool.size(); ++i) pool.set(i, scale * random_number(random));
  std::size_t next = 0;
  for_each_stretch([&](std::size_t first, std::size_t count) {
    for (std::size_t taken = 0; count != 0; first += taken, count -= taken, next = (next + taken) % pool.size()) {
      taken = std::min(count, pool.size() - next);
      std::memcpy(data.at(first), pool.at(next), taken * pool.element_bytes());
    }
  });
  if (structure == structure::hermitian || structure == structure::unit_triangular)
    for (std::size_t i = 0; i < rows; ++i) set(i, i, {structure == structure::hermitian ? get(i, i).real() : NAN, NAN});
}

void operand::for_each_stretch(const std::function<void(std::size_t, std::size_t)>& visit) const {
  if (rows == 0 || columns == 0) return;
  const bool by_columns = order == gb::layout::col_major;
  const std::size_t lines = by_columns ? member_columns() : rows, length = by_columns ? rows : member_columns();
  const std::size_t before = by_columns ? above : below, after = by_columns ? below : above;
  if (before == all && after == all) {
    const std::size_t stretches = ld == length ? 1 : lines;
    for (std::size_t i = 0; i < members * stretches; ++i)
      visit(offset + i / stretches * stride + i % stretches * ld, lines * length / stretches);
    return;
  }
  for (std::size_t line = 0; line < lines; ++line) {
    const std::size_t first = line - std::min(line, before), end = std::min(length, line + after + 1);
    if (first < end) visit(by_columns ? index(first, line) : index(line, first), end - first);
  }
}

std::size_t operand::stored_elements() const {
  std::size_t total = 0;
  for_each_stretch([&](std::size_t /*first*/, std::size_t count) { total += count; });
  return total;
}

operand laid_out(operand x, gb::precision type, char form, spacing gaps) {
  const bool by_rows = form == 'T' || form == 'C';
  x.order = by_rows ? gb::layout::row_major : gb::layout::col_major;
  x.conjugate = form == 'C' || form == 'R';
  x.offset = gaps.before;
  x.ld =
      gaps.between + (x.storage == gb::storage::band ? x.below + x.above + 1
                                                     : std::max<std::size_t>(by_rows ? x.member_columns() : x.rows, 1));
  x.stride = x.members > 1 ? x.stride + x.ld * (by_rows ? x.rows : x.member_columns()) : 0;
  // The smallest array that holds the operand, so that any overrun is past its end.
  std::size_t end = x.offset + 1;
  x.for_each_stretch([&](std::size_t first, std::size_t count) { end = first + count; });
  x.data = host_array{type, end + gaps.after};
  return x;
}

operand make_matrix(gb::precision type, std::size_t rows, std::size_t columns, char form, spacing gaps) {
  return laid_out({rows, columns}, type, form, gaps);
}

operand make_batch(gb::precision type, std::size_t rows, std::size_t columns, std::size_t members, char form,
                   spacing gaps, std::size_t gap) {
  return laid_out({.rows = rows, .columns = columns * members, .members = members, .stride = gap}, type, form, gaps);
}

operand make_vector(gb::precision type, std::size_t size, std::ptrdiff_t increment, bool conjugate, spacing gaps) {
  gaps.between = gb::detail::magnitude(increment) - 1;
  return laid_out({.rows = size, .columns = 1, .backwards = increment < 0}, type, conjugate ? 'C' : 'T', gaps);
}

}  // namespace harness
