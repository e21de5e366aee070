// A first-in, first-out queue on one clock.
//
// Latency: a word pushed in cycle t is at data_o in cycle t + 1 if the queue was empty.
// The user sizes it so that it never overflows, and pops only while valid_o is high.

`default_nettype none

module fifo #(
  parameter integer WIDTH = 8,
  parameter integer DEPTH = 4
) (
  input  wire             clk_i,
  input  wire             rst_ni,
  input  wire             push_i,
  input  wire [WIDTH-1:0] data_i,
  input  wire             pop_i,
  output wire             valid_o,
  output wire [WIDTH-1:0] data_o    // the oldest word, or 0 while empty
);
  localparam integer INDEX_BITS = $clog2(DEPTH);
  localparam integer COUNT_BITS = $clog2(DEPTH + 1);
  localparam integer LAST = DEPTH - 1;

  reg [WIDTH-1:0]      mem[0:DEPTH-1];
  reg [INDEX_BITS-1:0] write_q;
  reg [INDEX_BITS-1:0] read_q;
  reg [COUNT_BITS-1:0] count_q;

  assign valid_o = count_q != 0;
  assign data_o  = valid_o ? mem[read_q] : {WIDTH{1'b0}};

  always @(posedge clk_i) begin
    if (push_i) mem[write_q] <= data_i;
  end

  always @(posedge clk_i) begin
    if (!rst_ni) begin
      write_q <= 0;
      read_q  <= 0;
      count_q <= 0;
    end else begin
      if (push_i) write_q <= write_q == LAST[INDEX_BITS-1:0] ? {INDEX_BITS{1'b0}} : write_q + 1'b1;
      if (pop_i) read_q <= read_q == LAST[INDEX_BITS-1:0] ? {INDEX_BITS{1'b0}} : read_q + 1'b1;
      if (push_i != pop_i) count_q <= push_i ? count_q + 1'b1 : count_q - 1'b1;
    end
  end
endmodule

`default_nettype wire
