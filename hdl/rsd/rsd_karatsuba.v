// The product of two numbers of K signed digits, by Karatsuba's recursion. It takes a new pair in every cycle.
//
// Each level has a register at its output. The top one has two more: after the middle additions, and within its
// cascade of adders. enable_i has a bit for each stage, the first at bit 0.

`default_nettype none

module rsd_karatsuba #(
  parameter integer K      = 8,
  parameter integer TOP    = 0,
  parameter integer STAGES = $clog2(K) - 1 + 2 * TOP
) (
  input  wire              clk_i,
  input  wire [STAGES-1:0] enable_i,
  input  wire [2*K-1:0]    x_i,
  input  wire [2*K-1:0]    y_i,
  output wire [4*K+1:0]    product_o   // 2K + 1 digits
);
  wire [4*K+1:0] product;

  generate
    if (K == 4) begin : leaf
      rsd_schoolbook schoolbook (.x_i(x_i), .y_i(y_i), .product_o(product));
    end else begin : node
      localparam integer H = K / 2, BELOW = $clog2(H) - 1;

      wire [BELOW-1:0] enable = enable_i[TOP +: BELOW];
      wire [2*K-1:0]   x, y;
      wire [K+1:0]     x_sum, y_sum, sx, sy, cross_sum;
      wire [K-1:0]     by_cy, by_cx;
      wire [1:0]       carries;
      wire [K+3:0]     carried;
      wire [2*K+1:0]   k_low, k_mid, k_high;
      wire [2*K+3:0]   inner, outer;
      wire [2*K+5:0]   difference, middle;
      wire [4*K+1:0]   ends;
      wire [3:0]       tail;
      wire [4*K+3:0]   joined, total;

      // The middle additions. Their carries stay out of the half-size product, and are made up for beside it.
      rsd_adder #(.W(H+1)) add_x (.a_i({2'b0, x_i[K-1:0]}), .b_i({2'b0, x_i[2*K-1:K]}), .subtract_i(1'b0), .sum_o(x_sum));
      rsd_adder #(.W(H+1)) add_y (.a_i({2'b0, y_i[K-1:0]}), .b_i({2'b0, y_i[2*K-1:K]}), .subtract_i(1'b0), .sum_o(y_sum));

      rsd_karatsuba #(.K(H), .TOP(0), .STAGES(BELOW))
        low  (.clk_i(clk_i), .enable_i(enable), .x_i(x[K-1:0]), .y_i(y[K-1:0]), .product_o(k_low));
      rsd_karatsuba #(.K(H), .TOP(0), .STAGES(BELOW))
        mid  (.clk_i(clk_i), .enable_i(enable), .x_i(sx[K-1:0]), .y_i(sy[K-1:0]), .product_o(k_mid));
      rsd_karatsuba #(.K(H), .TOP(0), .STAGES(BELOW))
        high (.clk_i(clk_i), .enable_i(enable), .x_i(x[2*K-1:K]), .y_i(y[2*K-1:K]), .product_o(k_high));

      rsd_scale #(.W(H)) scale_x (.a_i(sx[K-1:0]), .digit_i(sy[K +: 2]), .product_o(by_cy));
      rsd_scale #(.W(H)) scale_y (.a_i(sy[K-1:0]), .digit_i(sx[K +: 2]), .product_o(by_cx));
      rsd_scale #(.W(1)) scale_c (.a_i(sx[K +: 2]), .digit_i(sy[K +: 2]), .product_o(carries));
      rsd_adder #(.W(H+1)) add_cross (.a_i({2'b0, by_cy}), .b_i({2'b0, by_cx}), .subtract_i(1'b0), .sum_o(cross_sum));
      rsd_delay #(.W(H+2), .DEPTH(BELOW)) beside (.clk_i(clk_i), .enable_i(enable), .a_i({carries, cross_sum}), .a_o(carried));

      // The cascade. The carries' product and the low product's extra digit join in the last addition.
      assign inner[K-1:0] = k_mid[K-1:0];
      rsd_adder #(.W(H+2)) add_inner (
        .a_i({2'b0, k_mid[2*K+1:K]}), .b_i({2'b0, carried[K+1:0]}), .subtract_i(1'b0), .sum_o(inner[2*K+3:K])
      );
      rsd_adder #(.W(K+2)) add_outer (.a_i({2'b0, k_low}), .b_i({2'b0, k_high}), .subtract_i(1'b0), .sum_o(outer));
      rsd_adder #(.W(K+3)) subtract (.a_i({2'b0, inner}), .b_i({2'b0, outer}), .subtract_i(1'b1), .sum_o(difference));

      if (TOP != 0) begin : cut
        wire first = enable_i[0];
        wire late  = enable_i[STAGES-2];

        rsd_delay #(.W(K))     hold_x (.clk_i(clk_i), .enable_i(first), .a_i(x_i), .a_o(x));
        rsd_delay #(.W(K))     hold_y (.clk_i(clk_i), .enable_i(first), .a_i(y_i), .a_o(y));
        rsd_delay #(.W(H+1))   hold_sx (.clk_i(clk_i), .enable_i(first), .a_i(x_sum), .a_o(sx));
        rsd_delay #(.W(H+1))   hold_sy (.clk_i(clk_i), .enable_i(first), .a_i(y_sum), .a_o(sy));
        rsd_delay #(.W(K+3))   hold_middle (.clk_i(clk_i), .enable_i(late), .a_i(difference), .a_o(middle));
        rsd_delay #(.W(2*K+1)) hold_ends (.clk_i(clk_i), .enable_i(late), .a_i({k_high, k_low[2*K-1:0]}), .a_o(ends));
        rsd_delay #(.W(2))     hold_tail (.clk_i(clk_i), .enable_i(late), .a_i({carried[K+2 +: 2], k_low[2*K +: 2]}), .a_o(tail));
      end else begin : uncut
        assign x      = x_i;
        assign y      = y_i;
        assign sx     = x_sum;
        assign sy     = y_sum;
        assign middle = difference;
        assign ends   = {k_high, k_low[2*K-1:0]};
        assign tail   = {carried[K+2 +: 2], k_low[2*K +: 2]};
      end

      assign joined[K-1:0] = ends[K-1:0];
      rsd_adder #(.W(3*H+2)) add_middle (
        .a_i({2'b0, ends[4*K+1:K]}), .b_i({{K-2{1'b0}}, middle}), .subtract_i(1'b0), .sum_o(joined[4*K+3:K])
      );
      assign total[2*K-1:0] = joined[2*K-1:0];
      rsd_adder #(.W(K+2)) add_tail (
        .a_i(joined[4*K+3:2*K]), .b_i({{K+2{1'b0}}, tail[3:2], {K-2{1'b0}}, tail[1:0]}), .subtract_i(1'b0),
        .sum_o(total[4*K+3:2*K])
      );
      rsd_fold #(.W(2*K+1)) fold (.a_i(total), .folded_o(product));
    end
  endgenerate

  rsd_delay #(.W(2*K+1)) result (.clk_i(clk_i), .enable_i(enable_i[STAGES-1]), .a_i(product), .a_o(product_o));
endmodule

`default_nettype wire
