// halfrt::convert takes a view only if its elements lie side by side.
#include <Eigen/Core>
#include <cassert>
#include <halfrt.hpp>
#include <vector>

template <class Destination, class Source> static bool is_refused(Destination &&destination, const Source &source)
{
    try {
        return halfrt::convert(destination, source), false;
    } catch (const std::invalid_argument &) {
        return true;
    }
}

// Shows its stride only through its indexing, which gives an Element.
template <class Element> struct Indexed {
    const float *start;
    size_t stride;
    const float *data() const { return start; }
    size_t size() const { return 2; }
    Element operator[](size_t i) const { return start[i * stride]; }
};

// Shows it only through its iterators.
struct Reversed {
    const std::vector<float> &all;
    const float *data() const { return all.data(); }
    size_t size() const { return all.size(); }
    auto begin() const { return all.rbegin(); }
    auto end() const { return all.rend(); }
};

int main()
{
    Eigen::MatrixXf matrix(2, 2), large = Eigen::MatrixXf::Ones(3, 3);
    matrix << 1, 2, 3, 4;
    std::vector<_Float16> two(2), four(4);
    assert(!is_refused(two, matrix.col(1)) && two[0] == 2 && two[1] == 4);
    assert(!is_refused(four, matrix) && !is_refused(matrix.col(0), two));
    assert(is_refused(two, matrix.row(0)) && two[1] == 4);
    assert(is_refused(matrix.row(0), two) && is_refused(four, large.topLeftCorner(2, 2)));

    Eigen::Matrix<_Float16, 2, 2, Eigen::RowMajor> by_rows;
    Eigen::Matrix<_Float16, 2, 2, Eigen::ColMajor> by_columns;
    assert(is_refused(by_rows, matrix) && !is_refused(by_columns, matrix));

    const float values[] = {1, 2, 3};
    for (size_t stride : {1, 2}) {
        assert(is_refused(two, Indexed<const float &>{values, stride}) == (stride != 1));
        assert(is_refused(two, Indexed<float>{values, stride}) == (stride != 1));
    }
    assert(is_refused(two, Reversed{{1, 2}}));
}
