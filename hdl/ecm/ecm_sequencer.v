// Fetches one word of the program in every cycle, and reads the key from its top bit down.
//
// The ROM holds the ladder step twice. The copy at SAME starts with e2, and follows a step whose key bit was
// the same; the copy at CHANGED starts with e1. Both take INTERVAL cycles, so the time does not depend on k.
//
// Latency: word 0 is fetched in cycle 0, decoded in cycle 1 and issued in cycle 2.

`default_nettype none

module ecm_sequencer #(
  parameter integer M = 163,
  parameter integer PC_BITS = 7,
  parameter integer SAME = 0,       // address of the first copy of the step
  parameter integer INTERVAL = 8,
  parameter integer LAST = 100,     // address of the last word
  // From the microcode's layout.
  parameter integer WORD_BITS = 34
) (
  input  wire                 clk_i,
  input  wire                 rst_ni,
  input  wire                 start_i,
  input  wire [M-1:0]         k_i,
  input  wire                 last_i,   // the last word is being issued
  output wire [WORD_BITS-1:0] word_o,
  output wire                 bit_o,    // the key bit that word_o works on
  output wire                 loading_o,
  output wire                 busy_o,
  output wire                 done_o,
  output wire                 finished_o
);
  localparam integer POSITION_BITS = $clog2(M);
  localparam integer TOP = M - 1;
  localparam integer CHANGED = SAME + INTERVAL;
  localparam integer RECOVER = CHANGED + INTERVAL;

  reg                     loading_q, fetching_q, busy_q, done_q, finished_q;
  reg [PC_BITS-1:0]       pc_q;
  reg [WORD_BITS-1:0]     word_q;
  reg [POSITION_BITS-1:0] position_q;   // of the key bit whose step is being fetched
  reg                     bit_q;        // that bit, a cycle later
  reg                     next_q;       // the bit below it

  wire [WORD_BITS-1:0] word_d;
  wire [M-1:0]         below = k_i << 1;
  wire                 starts = start_i && !busy_q;
  wire                 step_ends = pc_q == CHANGED[PC_BITS-1:0] - 1'b1 || pc_q == RECOVER[PC_BITS-1:0] - 1'b1;
  wire [PC_BITS-1:0]   next_step = bit_q == next_q ? SAME[PC_BITS-1:0] : CHANGED[PC_BITS-1:0];

  ecm_rom rom (.address_i(pc_q), .word_o(word_d));

  assign word_o     = word_q;
  assign bit_o      = bit_q;
  assign loading_o  = loading_q;
  assign busy_o     = busy_q;
  assign done_o     = done_q;
  assign finished_o = finished_q;

  always @(posedge clk_i) begin
    loading_q <= rst_ni && starts;
    done_q    <= rst_ni && last_i;
    word_q    <= rst_ni && fetching_q ? word_d : {WORD_BITS{1'b0}};
    if (!rst_ni || starts) begin
      // A start is a reset that leaves the sequencer running.
      fetching_q <= rst_ni;
      busy_q     <= rst_ni;
      finished_q <= 1'b0;
      bit_q      <= 1'b0;
      next_q     <= 1'b0;
      pc_q       <= 0;
      position_q <= TOP[POSITION_BITS-1:0];
    end else if (fetching_q) begin
      bit_q  <= k_i[position_q];
      next_q <= below[position_q];
      if (pc_q == LAST[PC_BITS-1:0]) fetching_q <= 1'b0;
      else if (!step_ends) pc_q <= pc_q + 1'b1;
      else if (position_q == 0) pc_q <= RECOVER[PC_BITS-1:0];
      else begin
        pc_q       <= next_step;
        position_q <= position_q - 1'b1;
      end
    end else if (last_i) begin
      busy_q     <= 1'b0;
      finished_q <= 1'b1;
    end
  end
endmodule

`default_nettype wire
