// A first-in, first-out queue between two unrelated clocks.
//
// Each pointer crosses in Gray code through two flip-flops, so the other side sees either its old or its
// new value. Both resets must be low together for three cycles of the slower clock.
//
// Latency: a word is at data_o two or three read cycles after the edge that wrote it.

`default_nettype none

module async_fifo #(
  parameter integer WIDTH = 8,
  parameter integer INDEX_BITS = 2   // at least 2; the depth is 2^INDEX_BITS
) (
  input  wire             write_clk_i,
  input  wire             write_rst_ni,
  input  wire             valid_i,
  output wire             ready_o,
  input  wire [WIDTH-1:0] data_i,
  input  wire             read_clk_i,
  input  wire             read_rst_ni,
  output wire             valid_o,
  input  wire             ready_i,
  output wire [WIDTH-1:0] data_o
);
  reg [WIDTH-1:0]    mem[0:(1<<INDEX_BITS)-1];
  reg [INDEX_BITS:0] write_q, write_gray_q, read_q, read_gray_q;
  (* ASYNC_REG = "TRUE" *) reg [INDEX_BITS:0] write_crossing_q, write_seen_q, read_crossing_q, read_seen_q;

  wire [INDEX_BITS:0] write_d = write_q + {{INDEX_BITS{1'b0}}, valid_i && ready_o};
  wire [INDEX_BITS:0] read_d  = read_q + {{INDEX_BITS{1'b0}}, valid_o && ready_i};

  // It is full when the writer is one lap ahead: in Gray code, when just the top two bits differ.
  assign ready_o = write_rst_ni && (write_gray_q ^ read_seen_q) != {2'b11, {(INDEX_BITS - 1){1'b0}}};
  assign valid_o = read_rst_ni && read_gray_q != write_seen_q;
  assign data_o  = mem[read_q[INDEX_BITS-1:0]];

  always @(posedge write_clk_i) begin
    if (valid_i && ready_o) mem[write_q[INDEX_BITS-1:0]] <= data_i;
  end

  always @(posedge write_clk_i) begin
    if (!write_rst_ni) begin
      write_q         <= 0;
      write_gray_q    <= 0;
      read_crossing_q <= 0;
      read_seen_q     <= 0;
    end else begin
      write_q         <= write_d;
      write_gray_q    <= write_d ^ write_d >> 1;
      read_crossing_q <= read_gray_q;
      read_seen_q     <= read_crossing_q;
    end
  end

  always @(posedge read_clk_i) begin
    if (!read_rst_ni) begin
      read_q           <= 0;
      read_gray_q      <= 0;
      write_crossing_q <= 0;
      write_seen_q     <= 0;
    end else begin
      read_q           <= read_d;
      read_gray_q      <= read_d ^ read_d >> 1;
      write_crossing_q <= write_gray_q;
      write_seen_q     <= write_crossing_q;
    end
  end
endmodule

`default_nettype wire
