// A first-in, first-out queue on one clock. REVERSED makes it a stack, which is never pushed and popped at once.
//
// Latency: a word pushed in cycle t is at data_o in cycle t + 1 if the queue was empty.
// The user sizes it so that it never overflows, and pops only while valid_o is high.

`default_nettype none

module fifo #(
  parameter integer WIDTH = 8,
  parameter integer DEPTH = 4,
  parameter [0:0] REVERSED = 1'b0
) (
  input  wire             clk_i,
  input  wire             rst_ni,
  input  wire             push_i,
  input  wire [WIDTH-1:0] data_i,
  input  wire             pop_i,
  output wire             valid_o,
  output wire [WIDTH-1:0] data_o    // the word that leaves next, or 0 while empty
);
  localparam integer INDEX_BITS = $clog2(DEPTH);
  localparam integer COUNT_BITS = $clog2(DEPTH + 1);
  localparam integer LAST = DEPTH - 1;

  reg [WIDTH-1:0]      mem[0:DEPTH-1];
  reg [INDEX_BITS-1:0] write_q;
  reg [INDEX_BITS-1:0] read_q;
  reg [COUNT_BITS-1:0] count_q;

  function [INDEX_BITS-1:0] after(input [INDEX_BITS-1:0] index);
    after = index == LAST[INDEX_BITS-1:0] ? {INDEX_BITS{1'b0}} : index + 1'b1;
  endfunction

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
      if (push_i) write_q <= after(write_q);
      if (!REVERSED) begin
        if (pop_i) read_q <= after(read_q);
      end else if (push_i) begin
        read_q  <= write_q;
      end else if (pop_i) begin
        read_q  <= read_q == 0 ? LAST[INDEX_BITS-1:0] : read_q - 1'b1;
        write_q <= read_q;
      end
      if (push_i != pop_i) count_q <= push_i ? count_q + 1'b1 : count_q - 1'b1;
    end
  end
endmodule

`default_nettype wire
